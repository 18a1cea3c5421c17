// Stands in for @devicescript/core, gpio, graphics and servers, so that a board's own entry point
// runs on Node against the strict panel model. It has the firmware's limits, and no sleep.
import { MemoryBitmap } from "../../sim/node/memory-bitmap"
import { WiredPanel } from "../../sim/panel/wired-panel"
import { rgb565Of } from "../../sim/picture"

export const hardware = {}

export function powerOn(wiring) {
  const exposed = new Set([...Array(23).keys(), 26, 27, 28])
  Object.assign(hardware, {
    wiring,
    exposed,
    timeMs: 1200,
    hz: 0,
    pressed: () => [],
    /** Shares of 3.3 V, by pin. */
    analogue: {},
    buzzerPin: undefined,
  })
  hardware.panel = new WiredPanel(wiring, () => hardware.timeMs)
}

// What DeviceScript has and Node lacks.
Math.idiv = (dividend, divisor) => (dividend / divisor) | 0
Buffer.prototype.fillAt = function (offset, length, value) {
  this.fill(value, offset, offset + length)
}
Buffer.prototype.getAt = function (offset, format) {
  return this[{ i32: "readInt32LE" }[format]](offset)
}

export const GPIOMode = {
  InputPullUp: "pull up",
  InputPullDown: "pull down",
  AnalogIn: "analogue",
  OutputLow: "low",
  OutputHigh: "high",
}
export const millis = () => Math.floor(hardware.timeMs)
export function configureHardware({ pins = {}, sPin = {}, i2c }) {
  for (const number of Object.values(pins)) hardware.exposed.add(number)
  for (const [name, level] of Object.entries(sPin))
    gpio(Number(name.slice(2))).setMode(level ? GPIOMode.OutputHigh : GPIOMode.OutputLow)
  hardware.i2c = i2c
}

export class Settings {}

export function startBuzzer({ pin }) {
  hardware.buzzerPin = pin.number
  return {}
}

export function startLightBulb({ pin, activeLow }) {
  const sendCommand = async (_command, [, strength]) =>
    pin.number === hardware.wiring.pins.backlight &&
    hardware.panel.driveBacklight((activeLow ? 255 - strength : strength) / 255)
  return { isBound: true, sendCommand }
}

export function gpio(number) {
  if (!hardware.exposed.has(number)) throw new Error(`pin ${number} not exposed`)
  const { pins, buttonsAreActiveHigh = false } = hardware.wiring
  let mode
  return {
    number,
    setMode(newMode) {
      mode = newMode
      if (mode !== GPIOMode.OutputHigh && mode !== GPIOMode.OutputLow) return
      if (number === pins.sck) hardware.reachesPanel = false
      hardware.panel.drivePin(number, mode === GPIOMode.OutputHigh)
    },
    get value() {
      if (mode === GPIOMode.AnalogIn) return hardware.analogue[number] ?? 0.5
      const isClosed = hardware.pressed().some((name) => pins[name] === number)
      return Number(isClosed ? buttonsAreActiveHigh : mode === GPIOMode.InputPullUp)
    },
  }
}

export function spiConfigure(_miso, mosi, sck, mode, hz) {
  const { pins } = hardware.wiring
  Object.assign(hardware, {
    hz,
    mode,
    reachesPanel: mosi === pins.mosi && sck === pins.sck,
  })
  // Whatever the mode, the clock is low until the next transfer.
  if (hardware.reachesPanel) hardware.panel.drivePin(sck, false)
}

export async function spiXfer(bytes) {
  if (bytes.length === 0 || bytes.length > 4096 || !hardware.hz) throw new RangeError("SPI error")
  clockOut(bytes)
}

export async function _i2cTransaction(address, bytes) {
  const { i2c, panel, wiring } = hardware
  const isWired = i2c.pinSDA === wiring.i2c.sda && i2c.pinSCL === wiring.i2c.scl
  if (!isWired || !panel.startI2cMessage(address)) return -1
  for (const byte of bytes) panel.receive(byte, 1000 * i2c.kHz)
  hardware.timeMs += (9 * (1 + bytes.length)) / i2c.kHz
  return 0
}

export async function spiSendImage(image, palette) {
  if (image.height % 2) throw new RangeError("image height has to be even")
  if (image.width > 256) throw new RangeError("two rows do not fit a piece")
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++) {
      const color = rgb565Of(palette, image.get(x, y))
      clockOut([color >> 8, color & 0xff])
    }
  }
}

function clockOut(bytes) {
  if (hardware.reachesPanel) {
    hardware.panel.drivePin(hardware.wiring.pins.sck, hardware.mode === 3)
    for (const byte of bytes) hardware.panel.receive(byte, hardware.hz)
  }
  hardware.timeMs += (9500 * bytes.length) / hardware.hz
}

class FakeImage extends MemoryBitmap {
  /** Only between 1-bit images. DeviceScript binds a method as it is read. */
  drawImage = (source, left, top) => {
    for (let x = 0; x < source.width; x++)
      for (let y = 0; y < Math.min(source.height, this.height - top); y++)
        this.set(left + x, top + y, source.get(x, y))
  }
}

export const Image = { alloc: (...shape) => new FakeImage(...shape) }
