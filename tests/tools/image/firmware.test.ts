import { describe, expect, it } from "vitest"
import { doubtAbout, readFirmware } from "../../../tools/image/firmware"
import { standInFirmware } from "../../support/command"
import { writeScratch } from "../../support/scratch"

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
