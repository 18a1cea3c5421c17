// rp2040js maps flash for reading but has no flash chip behind it. These stand-ins supply the
// rest: the boot ROM's erase and program routines, and the chip's unique id.
import type { RP2040 } from "rp2040js"
import { SECTOR_BYTES } from "../../tools/image/uf2"

// Typical times of the Pico's W25Q16.
const ERASE_SECTOR_MS = 45
const PROGRAM_BYTE_MS = 0.4 / 256

const BREAKPOINT = 0xbe00
const RETURN = 0x4770
const ROM_FUNCTION_TABLE = 0x14
const ROUTINES = ["RE", "RP", "IF", "EX", "FC"]

const SSI_PERIPHERAL = 0x18000
const SSI_DATA = 0x60
const READ_UNIQUE_ID = 0x4b
const UNIQUE_ID_REPLY_BYTES = 13

export function attachFlashChip(
  chip: RP2040,
  passTime: (ms: number) => void,
  onCrash: () => void,
): void {
  trapRomRoutines(chip)
  answerUniqueId(chip)
  chip.onBreak = (code: number): void => {
    const [offset, second, third] = chip.core.registers
    if (chip.core.PC >= chip.bootrom.byteLength) onCrash()
    else if (ROUTINES[code] === "RE") {
      chip.flash.fill(0xff, offset, offset + second)
      passTime((second / SECTOR_BYTES) * ERASE_SECTOR_MS)
    } else if (ROUTINES[code] === "RP") {
      // Programming can only clear bits.
      for (let index = 0; index < third; index++)
        chip.flash[offset + index] &= chip.readUint8(second + index)
      passTime(third * PROGRAM_BYTE_MS)
    }
  }
}

function trapRomRoutines(chip: RP2040): void {
  const rom = new Uint16Array(chip.bootrom.buffer, chip.bootrom.byteOffset)
  for (let entry = rom[ROM_FUNCTION_TABLE / 2] / 2; rom[entry]; entry += 2) {
    const code = ROUTINES.indexOf(String.fromCharCode(rom[entry] & 0xff, rom[entry] >> 8))
    if (code >= 0) rom.set([BREAKPOINT | code, RETURN], rom[entry + 1] >> 1)
  }
}

/** With an id of zero, the firmware would bind no role to its own services. */
function answerUniqueId(chip: RP2040): void {
  const ssi = chip.peripherals[SSI_PERIPHERAL]
  const [read, write] = [ssi.readUint32.bind(ssi), ssi.writeUint32.bind(ssi)]
  let replyBytes = 0
  ssi.writeUint32 = (offset: number, value: number): void => {
    if (offset === SSI_DATA && value === READ_UNIQUE_ID) replyBytes = UNIQUE_ID_REPLY_BYTES
    write(offset, value)
  }
  ssi.readUint32 = (offset: number): number =>
    offset === SSI_DATA && replyBytes > 0 ? 0x30 + replyBytes-- : read(offset)
}
