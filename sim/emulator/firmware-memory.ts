// A UF2 has no symbols, so the firmware's log and heap are found in RAM by their shape.
import type { RP2040 } from "rp2040js"

const LOG_BYTES = 4096

export function ramOf(chip: RP2040): Buffer {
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
