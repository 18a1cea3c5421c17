// How commands and pixels reach an SSD1306 or SH1106, on either bus.
import * as ds from "@devicescript/core"
import type { OledBoard } from "./board"
import { HAS_RESET, IS_ON_I2C } from "./fittings"
import { i2cWrite, spiXfer } from "./natives"
import { openPin } from "./pins"
import { resetPanel } from "./panel-reset"
import { selectPanel } from "./spi-bus"

/** On I2C, a control byte says what follows it. */
enum Control {
  Commands = 0x00,
  OneCommand = 0x80,
  Pixels = 0x40,
}

const SET_PAGE = 0xb0
const SET_COLUMN_HIGH = 0x10
const WAKE_AFTER_RESET_MS = 2
/** On I2C, pixels share a message with three commands, and those with their control bytes. */
export const HEADER_BYTES: number = IS_ON_I2C ? 7 : 0

let address: number
/** On SPI, the commands that say where pixels go. */
let place: Buffer
let expect: (kind: ds.GPIOMode) => void

export async function openLink(board: OledBoard): Promise<void> {
  if (IS_ON_I2C) address = board.oled.address as number
  else {
    expect = openPin(board.bus.dc as number, ds.GPIOMode.OutputLow).setMode
    place = Buffer.alloc(3)
  }
  if (HAS_RESET) await resetPanel(board.oled.reset as number, WAKE_AFTER_RESET_MS)
}

export async function sendCommands(commands: Buffer): Promise<void> {
  if (IS_ON_I2C) {
    const message = Buffer.alloc(1 + commands.length)
    message[0] = Control.Commands
    message.blitAt(1, commands, 0, commands.length)
    await i2cWrite(address, message)
  } else {
    selectPanel(commands.length)
    expect(ds.GPIOMode.OutputLow)
    await spiXfer(commands, null)
  }
}

/** `message` has a byte for each column, after `HEADER_BYTES` that are filled in here. */
export async function sendPixels(page: number, column: number, message: Buffer): Promise<void> {
  if (IS_ON_I2C) {
    message[0] = message[2] = message[4] = Control.OneCommand
    message[1] = SET_PAGE | page
    message[3] = column & 15
    message[5] = SET_COLUMN_HIGH | (column >> 4)
    message[6] = Control.Pixels
    await i2cWrite(address, message)
  } else {
    place[0] = SET_PAGE | page
    place[1] = column & 15
    place[2] = SET_COLUMN_HIGH | (column >> 4)
    selectPanel(message.length)
    expect(ds.GPIOMode.OutputLow)
    await spiXfer(place, null)
    expect(ds.GPIOMode.OutputHigh)
    await spiXfer(message, null)
  }
}
