// The firmware keeps the program and the settings in one 128 KB flash store (jacdac-c's
// jd_fstor.c): two 8 KB banks that hold an index and the settings, then the program.
import { checksum } from "../../src/engine/checksum"
import { type Settings, writeStoreIndex } from "../saves/store-index"
import { SECTOR_BYTES } from "./uf2"

export const STORE_OFFSET = 0xe0000
export const STORE_BYTES = 32 * SECTOR_BYTES
const BANK_BYTES = 2 * SECTOR_BYTES
export const INDEX_BYTES = 2 * BANK_BYTES

const PROGRAM_HEADER_BYTES = 128
/** The largest slot that the firmware itself would hand out: all but one of the free sectors. */
const PROGRAM_SLOT_BYTES = STORE_BYTES - INDEX_BYTES - SECTOR_BYTES
export const MAX_PROGRAM_BYTES = PROGRAM_SLOT_BYTES - PROGRAM_HEADER_BYTES

/**
 * Both banks of a new store. The program's entry claims the whole slot, however small the
 * program, so that a later update can rewrite the program without touching the index.
 */
export function freshIndex(settings: Settings = new Map()): Buffer {
  return Buffer.from(writeStoreIndex(settings, STORE_BYTES, PROGRAM_SLOT_BYTES))
}

export function programSlot(bytecode: Buffer): Buffer {
  const header = Buffer.alloc(PROGRAM_HEADER_BYTES)
  const hash = checksum(bytecode, 0, bytecode.length) >>> 0
  header.set(words([0x8d8abd53, bytecode.length, 0xb27c4b2b, hash]))
  return Buffer.concat([header, bytecode])
}

function words(values: number[]): Buffer {
  const bytes = Buffer.alloc(4 * values.length)
  values.forEach((value, index) => bytes.writeUInt32LE(value, 4 * index))
  return bytes
}
