import { MEGABYTE, readBytes } from "../../tools/files"
import { InputError } from "../../tools/input-error"
import { ROM_BYTES } from "./core/layout"

const MAGIC_OFFSET = 0x10
const LOADABLE_SEGMENT = 1

/** Reads the RP2040's boot ROM from a raw 16 KB dump or from Raspberry Pi's ELF file. */
export function readBootrom(path: string): Buffer {
  const file = readBytes(path, 16 * MEGABYTE)
  const rom = file.toString("latin1", 0, 4) === "\x7fELF" ? loadElf(path, file) : file
  if (
    rom.length !== ROM_BYTES ||
    rom.toString("latin1", MAGIC_OFFSET, MAGIC_OFFSET + 3) !== "Mu\x01"
  ) {
    throw new InputError(`${path}: not an RP2040 boot ROM, as a raw 16 KB file or an ELF`)
  }
  return rom
}

function loadElf(path: string, elf: Buffer): Buffer {
  const rom = Buffer.alloc(ROM_BYTES)
  try {
    for (let index = 0; index < elf.readUInt16LE(44); index++) {
      const header = elf.readUInt32LE(28) + index * elf.readUInt16LE(42)
      const [type, offset, , address, bytes] = [0, 4, 8, 12, 16].map((field) =>
        elf.readUInt32LE(header + field),
      )
      if (type !== LOADABLE_SEGMENT || address >= ROM_BYTES) continue
      if (offset + bytes > elf.length) throw new RangeError()
      elf.copy(rom, address, offset, offset + bytes)
    }
  } catch {
    throw new InputError(`${path}: the ELF file is truncated`)
  }
  return rom
}
