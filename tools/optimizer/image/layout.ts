// What lies inside a bytecode file's sections, as in the runtime's devs_format.h.
import { Section, sectionOf } from "../../bytecode/sections"

export const GLOBAL_COUNT_OFFSET = 12
export const SPEC_COUNT_OFFSET = 14
export const FUNCTION_ENTRY_BYTES = 16

export enum FunctionFlag {
  TakesThis = 1,
  IsConstructor = 2,
  HasRest = 4,
}

/** A string is named by its table, shifted by `TABLE_SHIFT`, and its index there. */
export enum Table {
  Buffers,
  Builtin,
  Ascii,
  Utf8,
}
export const TABLE_SHIFT = 14

export enum OpcodeFlag {
  OperandCount = 0x0f,
  IsStatement = 0x10,
  TakesNumber = 0x20,
}

/** Where the descriptions of Jacdac services, their packets and their fields name a string. */
export function specNameOffsets(image: Buffer): number[] {
  const specs = sectionOf(image, Section.Specs)
  const offsets: number[] = []
  for (let spec = 0; spec < 16 * image.readUInt16LE(SPEC_COUNT_OFFSET); spec += 16) {
    offsets.push(spec)
    const first = 4 * specs.readUInt16LE(spec + 10)
    for (let packet = first; packet < first + 8 * specs.readUInt16LE(spec + 8); packet += 8) {
      offsets.push(packet)
      const hasFields = specs.readUInt16LE(packet + 4) & 1
      if (!hasFields) continue
      for (let field = 4 * specs.readUInt16LE(packet + 6); specs.readUInt16LE(field); field += 4)
        offsets.push(field)
    }
  }
  return offsets
}
