import { mkdirSync } from "node:fs"
import { createServer } from "node:http"
import { join } from "node:path"
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest"
import { lossesOf } from "../../../cli/image"
import { readBootrom } from "../../../sim/emulator/bootrom"
import { writeWhole } from "../../../tools/files"
import { cacheFolder } from "../../../tools/folders"
import { downloadFirmware, FIRMWARE_URLS } from "../../../tools/image/download"
import { copyImage, openDriveFile } from "../../../tools/image/drive"
import { findDrives, mountingAdvice, waitForDrive } from "../../../tools/image/find-drive"
import { doubtAbout, FIRMWARE_NAME, readFirmware } from "../../../tools/image/firmware"
import { readManifest } from "../../../tools/manifest"
import { ouroboros, standInFirmware } from "../../support/command"
import { scratchFolder, writeScratch } from "../../support/scratch"

describe("a firmware file", () => {
  const sound = standInFirmware()
  it.each([
    [sound.subarray(0, 1000), "truncated"],
    [sound.subarray(0, 1024), "truncated: it has 2 of 48 blocks"],
    [Buffer.from(sound).fill(0, 512, 516), "block 1 is damaged"],
    [Buffer.from(sound).fill(7, 28, 29), "not for the RP2040"],
    [standInFirmware("MicroPython"), "not the DeviceScript firmware"],
    [standInFirmware("DCFG"), "for another board"],
    [standInFirmware(undefined, [2, 15]), "runtime is version 2.15, which cannot load"],
    [standInFirmware(undefined, [3, 16]), "runtime is version 3.16, which cannot load"],
  ])("is refused when wrong (%#)", (bytes, cause) => {
    expect(() => readFirmware(writeScratch("f.uf2", bytes))).toThrow(cause)
  })

  it("is doubted if it is newer than the tested one", () => {
    const doubt = (version) =>
      doubtAbout(readFirmware(writeScratch("f.uf2", standInFirmware(undefined, version))))
    expect([doubt([2, 16]), doubt([2, 17])]).toEqual([undefined, expect.stringContaining("2.17")])
  })

  it.skipIf(!process.env.OUROBOROS_FIRMWARE)("of the tested release gives its version", () => {
    expect(doubtAbout(readFirmware(process.env.OUROBOROS_FIRMWARE))).toBeUndefined()
  })
})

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

it("reads a boot ROM from a raw file or an ELF", () => {
  const rom = Buffer.alloc(16384, 3).fill("Mu\x01", 16, 19)
  const header = Buffer.alloc(84).fill("\x7fELF", 0, 4)
  for (const [offset, value] of [
    [28, 52],
    [42, 32],
    [44, 1],
    [52, 1],
    [56, 84],
    [68, rom.length],
  ])
    header.writeUInt16LE(value, offset)
  expect(readBootrom(writeScratch("rom.bin", rom)).equals(rom)).toBe(true)
  expect(readBootrom(writeScratch("b1.elf", Buffer.concat([header, rom]))).equals(rom)).toBe(true)
  expect(() => readBootrom(writeScratch("b1.elf", header))).toThrow("truncated")
})

describe("the drive", () => {
  it.each([
    ["linux", "/media/a user/RPI-RP2"],
    ["darwin", "/Volumes/RPI-RP2"],
    ["win32", "F:\\"],
  ])("is found on %s", (platform, drive) => {
    const mounts =
      "/dev/sda1 / ext4 rw 0 0\n/dev/sdb1 /media/stick vfat rw 0 0\n/dev/sdc1 /media/a\\040user/RPI-RP2 vfat rw 0 0\n"
    const read = (file) =>
      file === "/proc/mounts"
        ? mounts
        : file.startsWith(drive)
          ? "Board-ID: RPI-RP2\n"
          : "Board-ID: SAMD21\n"
    expect(findDrives(platform, { list: () => ["Macintosh HD", "RPI-RP2"], read })).toEqual([drive])
  })

  const diskOf = (files) => ({ list: () => [], read: (file) => files[file] ?? "" })

  it.each(["9p", "drvfs"])("is found under WSL as %s, which is told how to mount it", (type) => {
    const disk = diskOf({
      "/proc/version": "Linux version 5.15.167.4-microsoft-standard-WSL2",
      "/proc/mounts": `C:\\134 /mnt/c ${type} rw 0 0\nE: /mnt/e ${type} rw 0 0\n`,
      "/mnt/e/INFO_UF2.TXT": "Board-ID: RPI-RP2\r\n",
    })
    expect(findDrives("linux", disk)).toEqual(["/mnt/e"])
    expect([mountingAdvice(disk), mountingAdvice(diskOf({}))]).toEqual([
      expect.stringContaining("mount -t drvfs"),
      undefined,
    ])
  })

  it("of an RP2350 is named as unsupported, unless an RP2040 is there too", () => {
    const files = {
      "/proc/mounts": "a /a vfat\nb /b vfat",
      "/a/INFO_UF2.TXT": "Board-ID: RP2350\n",
    }
    expect(() => findDrives("linux", diskOf(files))).toThrow("/a: this is an RP2350 (a Pico 2)")
    expect(
      findDrives("linux", diskOf({ ...files, "/b/INFO_UF2.TXT": "Board-ID: RPI-RP2" })),
    ).toEqual(["/b"])
  })

  it("is reported if it cannot be written to", () => {
    const path = join(scratchFolder(), "ouroboros.uf2")
    mkdirSync(path)
    expect(() => openDriveFile(path)).toThrow("the drive cannot be written to")
  })

  it("is waited for, with one prompt", async () => {
    const [looks, prompt, sleep] = [[[], [], ["/drive"]], vi.fn(), async () => {}]
    expect(await waitForDrive(() => looks.shift(), 5000, prompt, sleep)).toBe("/drive")
    expect(prompt).toHaveBeenCalledOnce()
    await expect(waitForDrive(() => [], 5000, prompt, sleep)).rejects.toThrow(
      "no RPI-RP2 drive appeared",
    )
    await expect(waitForDrive(() => ["a", "b"], 5000, prompt, sleep)).rejects.toThrow("several")
  })

  it("may vanish with the last block, but not before", () => {
    const image = Buffer.alloc(200 * 512)
    const copyUntil = (vanishesAt) => {
      let written = 0
      const write = (bytes) => {
        if ((written += bytes.length) >= vanishesAt) throw new Error("gone")
      }
      const progress = []
      copyImage(image, { write, close: () => write(image) }, (fraction) => progress.push(fraction))
      return progress
    }
    expect(copyUntil(image.length)).toEqual([0, 0.32, 0.64, 0.96, 1])
    expect(() => copyUntil(image.length - 512)).toThrow("the copy failed at 96%")
  })
})

describe("the owner", () => {
  const picopad = readManifest().boards.find(({ id }) => id === "picopad")

  it("is told this board's way into the bootloader", async () => {
    const flags = [
      "--firmware",
      writeScratch("f.uf2", standInFirmware()),
      "--drive",
      scratchFolder(),
    ]
    expect((await ouroboros("flash", "--board", "picosystem", ...flags)).stderr).toContain("hold X")
  })

  it("is told that an install replaces the maker's software, and how to get it back", () => {
    expect(lossesOf(picopad, {}).join()).toMatch(/erases any scores.*LOADER\.UF2/)
  })

  it.each([
    [{}, /any mazes and castles of your own on the console will go.*--mazes and --castle/],
    [{ mazes: "m" }, /any castles of your own.*give --castle again/],
    [{ mazes: "m", castle: "c" }, /^$/],
  ])("is told which levels an update removes: %j", (options, message) => {
    expect(lossesOf(picopad, { update: true, ...options }).join()).toMatch(message)
  })
})
