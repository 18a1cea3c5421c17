import { mkdirSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it, vi } from "vitest"
import { copyImage, openDriveFile } from "../../../tools/image/drive"
import { findDrives, mountingAdvice, waitForDrive } from "../../../tools/image/find-drive"
import { scratchFolder } from "../../support/scratch"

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

  it("may vanish after the last block, but not with it or before", () => {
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
    expect(copyUntil(image.length + 1)).toEqual([0, 0.32, 0.64, 0.96, 1])
    expect(() => copyUntil(image.length)).toThrow(
      "on its last block (gone), so it may be incomplete",
    )
    expect(() => copyUntil(image.length - 512)).toThrow("the copy failed at 96%")
  })
})
