import { createServer } from "node:http"
import { describe, expect, it, vi } from "vitest"
import { readBootrom } from "../sim/emulator/bootrom"
import { copyImage, findDrives, waitForDrive } from "../tools/image/drive"
import { downloadFirmware, readFirmware } from "../tools/image/firmware"
import { scratchFolder } from "./support/big-castle"
import { standInFirmware, writeScratch } from "./support/command"

describe("a firmware file", () => {
  const sound = standInFirmware()
  it.each([
    [sound.subarray(0, 1000), "truncated"],
    [sound.subarray(0, 1024), "truncated: it has 2 of 48 blocks"],
    [Buffer.from(sound).fill(0, 512, 516), "block 1 is damaged"],
    [Buffer.from(sound).fill(7, 28, 29), "not for the RP2040"],
    [standInFirmware("MicroPython"), "not the DeviceScript firmware"],
    [standInFirmware("DCFG"), "for another board"],
  ])("is refused when wrong (%#)", (bytes, cause) => {
    expect(() => readFirmware(writeScratch("f.uf2", bytes))).toThrow(cause)
  })

  it("is downloaded once, and failing that the user is told what to get", async () => {
    vi.stubEnv("XDG_CACHE_HOME", scratchFolder())
    const replies = [sound.subarray(0, 1024), sound]
    const server = createServer((_, response) => response.end(replies.shift())).listen(
      0,
      "127.0.0.1",
    )
    await new Promise((resolve) => server.on("listening", resolve))
    const url = `http://127.0.0.1:${server.address().port}/f.uf2`
    await expect(downloadFirmware(() => {}, url)).rejects.toThrow(
      `get devicescript-rp2040-pico.uf2 from ${url} and pass it with --firmware`,
    )
    expect((await downloadFirmware(() => {}, url)).size).toBe(48)
    server.close()
    expect((await downloadFirmware(() => expect.unreachable(), url)).size).toBe(48)
  })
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
