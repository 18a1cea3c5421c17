// A UF2 has no symbols, so the firmware's log and heap are found in RAM by their shape.
import type { RP2040 } from "rp2040js"
import { RAM_ADDRESS } from "./core/layout"

const LOG_BYTES = 4096
const HEAP_BYTES = 64 * 1024

function ramOf(chip: RP2040): Buffer {
  return Buffer.from(chip.sram.buffer, chip.sram.byteOffset, chip.sram.length)
}

/** Follows the firmware's log: a write position, then a ring of text. */
export class FirmwareLog {
  private readonly ram: Buffer
  private textOffset = -1
  private readPosition = 0

  constructor(chip: RP2040) {
    this.ram = ramOf(chip)
  }

  newLines(): string[] {
    if (this.textOffset < 0) {
      const greeting = this.ram.indexOf("start!\n")
      if (greeting < 0) return []
      this.textOffset = this.ram.lastIndexOf(0, greeting) + 1
    }
    const writePosition = this.ram.readUInt32LE(this.textOffset - 4) % LOG_BYTES
    let text = ""
    for (
      ;
      this.readPosition !== writePosition;
      this.readPosition = (this.readPosition + 1) % LOG_BYTES
    ) {
      text += String.fromCharCode(this.ram[this.textOffset + this.readPosition])
    }
    return text.split("\n").slice(0, -1)
  }
}

/** Reads the garbage collector's books: first free block, first chunk, count, threshold, new words. */
export class HeapGauge {
  private readonly ram: Buffer
  private offset = 0

  constructor(chip: RP2040) {
    this.ram = ramOf(chip)
  }

  /** The bytes that survived the last collection. Only meaningful while the VM is waiting. */
  liveBytes(): number {
    const { ram } = this
    const isCollector = (at: number): boolean =>
      ram.readUInt32LE(at + 4) === RAM_ADDRESS + at + 24 &&
      ram.readUInt32LE(at + 12) === HEAP_BYTES / 16
    while (!isCollector(this.offset)) this.offset += 4
    let freeWords = 0
    for (
      let block = ram.readUInt32LE(this.offset);
      block;
      block = ram.readUInt32LE(block - RAM_ADDRESS + 4)
    ) {
      freeWords += ram.readUInt32LE(block - RAM_ADDRESS) & 0xffffff
    }
    return HEAP_BYTES - 4 * (freeWords + ram.readUInt32LE(this.offset + 16))
  }
}
