import { InputError } from "../input-error"

export const FLASH_ADDRESS = 0x1000_0000
export const SECTOR_BYTES = 4096

const BLOCK_BYTES = 512
const PAGE_BYTES = 256
const PAYLOAD_OFFSET = 32
const MAGIC_START = [0x0a324655, 0x9e5d5157]
const MAGIC_END = 0x0ab16f30
const HAS_FAMILY = 0x2000
const RP2040_FAMILY = 0xe48bff56
const MAX_FLASH_BYTES = 16 * 1024 * 1024

/** What a UF2 file writes: 256-byte pages by their offset in flash. */
export type FlashPages = Map<number, Buffer>

export function isUf2(file: Buffer): boolean {
  return file.length >= 4 && file.readUInt32LE(0) === MAGIC_START[0]
}

export function parseUf2(name: string, file: Buffer): FlashPages {
  if (!isUf2(file)) throw new InputError(`${name}: not a UF2 file`)
  const blocks = file.length / BLOCK_BYTES
  if (!Number.isInteger(blocks)) throw new InputError(`${name}: truncated inside a UF2 block`)
  const pages: FlashPages = new Map()
  for (let index = 0; index < blocks; index++) {
    const block = file.subarray(index * BLOCK_BYTES, (index + 1) * BLOCK_BYTES)
    const [magic0, magic1, flags, address, size, , total, family] = [0, 1, 2, 3, 4, 5, 6, 7].map(
      (word) => block.readUInt32LE(4 * word),
    )
    if (
      magic0 !== MAGIC_START[0] ||
      magic1 !== MAGIC_START[1] ||
      block.readUInt32LE(508) !== MAGIC_END
    ) {
      throw new InputError(`${name}: UF2 block ${index} is damaged`)
    }
    if (!(flags & HAS_FAMILY) || family !== RP2040_FAMILY) {
      throw new InputError(`${name}: not for the RP2040 (family 0x${family.toString(16)})`)
    }
    if (total > blocks)
      throw new InputError(`${name}: truncated: it has ${blocks} of ${total} blocks`)
    const offset = address - FLASH_ADDRESS
    if (size !== PAGE_BYTES || offset % PAGE_BYTES || offset < 0 || offset >= MAX_FLASH_BYTES) {
      throw new InputError(`${name}: UF2 block ${index} is not a page of flash`)
    }
    pages.set(offset, block.subarray(PAYLOAD_OFFSET, PAYLOAD_OFFSET + PAGE_BYTES))
  }
  return pages
}

export function addPages(pages: FlashPages, offset: number, data: Buffer): void {
  for (let start = 0; start < data.length; start += PAGE_BYTES) {
    const page = erased(PAGE_BYTES)
    data.copy(page, 0, start)
    pages.set(offset + start, page)
  }
}

/** A range of whole pages. Those that the file lacks read as erased. */
export function bytesAt(pages: FlashPages, offset: number, bytes: number): Buffer {
  const range = erased(bytes)
  for (let at = 0; at < bytes; at += PAGE_BYTES) pages.get(offset + at)?.copy(range, at)
  return range
}

export function erased(bytes: number): Buffer {
  return Buffer.alloc(bytes, 0xff)
}

/** Whole sectors only: the boot ROM mishandles a partly filled one (erratum RP2040-E14). */
export function formatUf2(pages: FlashPages): Buffer {
  const offsets = sectorsOf(pages).flatMap((sector) =>
    Array.from({ length: SECTOR_BYTES / PAGE_BYTES }, (_, page) => sector + page * PAGE_BYTES),
  )
  const blocks = offsets.map((offset, index) => {
    const block = Buffer.alloc(BLOCK_BYTES)
    const header = [
      ...MAGIC_START,
      HAS_FAMILY,
      FLASH_ADDRESS + offset,
      PAGE_BYTES,
      index,
      offsets.length,
      RP2040_FAMILY,
    ]
    header.forEach((word, position) => block.writeUInt32LE(word, 4 * position))
    block.set(pages.get(offset) ?? erased(PAGE_BYTES), PAYLOAD_OFFSET)
    block.writeUInt32LE(MAGIC_END, 508)
    return block
  })
  return Buffer.concat(blocks)
}

/** Does what the boot ROM does with a copied file: erases the sectors it touches, then writes. */
export function copyToFlash(pages: FlashPages, flash: Uint8Array): void {
  for (const sector of sectorsOf(pages)) flash.fill(0xff, sector, sector + SECTOR_BYTES)
  for (const [offset, page] of pages) flash.set(page, offset)
}

function sectorsOf(pages: FlashPages): number[] {
  const sectors = new Set([...pages.keys()].map((offset) => offset - (offset % SECTOR_BYTES)))
  return [...sectors].sort((a, b) => a - b)
}
