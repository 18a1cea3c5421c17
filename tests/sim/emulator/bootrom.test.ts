import { expect, it } from "vitest"
import { readBootrom } from "../../../sim/emulator/bootrom"
import { writeScratch } from "../../support/scratch"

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
