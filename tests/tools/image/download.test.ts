import { createServer } from "node:http"
import { join } from "node:path"
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest"
import { writeWhole } from "../../../tools/files"
import { cacheFolder } from "../../../tools/folders"
import { downloadFirmware, FIRMWARE_URLS } from "../../../tools/image/download"
import { FIRMWARE_NAME } from "../../../tools/image/firmware"
import { standInFirmware } from "../../support/command"
import { scratchFolder } from "../../support/scratch"

describe("a download", () => {
  const [sound, old] = [standInFirmware(), standInFirmware(undefined, [2, 15])]

  /** Serves `files` on loopback, at the paths of the real releases. */
  async function download(files) {
    const asked = []
    const server = createServer(({ url }, response) => {
      const release = /v2\.16\.1|latest/.exec(url)[0]
      asked.push(release)
      response.writeHead(files[release] ? 200 : 404).end(files[release])
    }).listen(0, "127.0.0.1")
    await new Promise((resolve) => server.on("listening", resolve))
    const urls = FIRMWARE_URLS.map(
      (url) => `http://127.0.0.1:${server.address().port}${new URL(url).pathname}`,
    )
    try {
      expect((await downloadFirmware(() => {}, ...urls)).size).toBe(48)
      return asked
    } finally {
      server.close()
    }
  }
  beforeEach(() => void vi.stubEnv("XDG_CACHE_HOME", scratchFolder()))
  afterEach(() => void vi.unstubAllEnvs())

  it("asks for the tested release, once", async () => {
    expect(await download({ "v2.16.1": sound, latest: old })).toEqual(["v2.16.1"])
    expect(await download({})).toEqual([])
  })

  it("falls back to the newest release, if that can run the game", async () => {
    await expect(download({ latest: old })).rejects.toThrow("runtime is version 2.15")
    expect(await download({ latest: sound })).toEqual(["v2.16.1", "latest"])
  })

  it("replaces a cached file that cannot run the game", async () => {
    writeWhole(join(cacheFolder(), FIRMWARE_NAME), old)
    expect(await download({ "v2.16.1": sound })).toEqual(["v2.16.1"])
  })

  it.each([{}, { "v2.16.1": sound.subarray(0, 1024) }])(
    "that fails says what to get (%#)",
    async (files) => {
      await expect(download(files)).rejects.toThrow(
        /get \S+pico\.uf2 from \S+v2\.16\.1\S+ and pass it with --firmware/,
      )
    },
  )
})
