import type { Controller, PanelModule } from "./controllers"
import { StrictChip } from "./strict-chip"

enum Command {
  SoftReset = 0x01,
  SleepIn = 0x10,
  SleepOut = 0x11,
  InversionOff = 0x20,
  InversionOn = 0x21,
  DisplayOff = 0x28,
  DisplayOn = 0x29,
  Columns = 0x2a,
  Rows = 0x2b,
  WritePixels = 0x2c,
  Madctl = 0x36,
  ColorMode = 0x3a,
}

enum Madctl {
  MirrorRows = 0x80,
  MirrorColumns = 0x40,
  SwapAxes = 0x20,
  Bgr = 0x08,
}

const COLOR_MODE_16_BIT = 5
const COLOR_MODE_18_BIT = 6
const MIN_RESET_PULSE_US = 10
const QUIET_AFTER_RESET_MS = 5
const SLEEP_CHANGE_MS = 120
const ARGUMENT_BYTES: Partial<Record<number, number>> = {
  [Command.Columns]: 4,
  [Command.Rows]: 4,
  [Command.Madctl]: 1,
  [Command.ColorMode]: 1,
}

/** An ST7735, ST7789 or ILI9341. */
export class PanelModel extends StrictChip {
  /** The share of the time that the backlight is on. */
  backlight = 0

  private readonly memory: Uint16Array
  private awake = false
  private displayOn = false
  private inverted = false
  private madctl = 0
  private colorMode = COLOR_MODE_18_BIT
  private columns = [0, 0]
  private rows = [0, 0]
  private cursor = { x: 0, y: 0 }
  private command = 0
  private pending: number[] = []
  private quiet = { untilMs: 0, after: "" }
  private sleepChangeAllowedMs = 0

  constructor(
    private readonly controller: Controller,
    private readonly module: PanelModule,
    nowMs: () => number,
  ) {
    super(controller.name, MIN_RESET_PULSE_US, nowMs)
    const { memoryColumns, memoryRows } = controller
    // Memory powers up holding noise, which shows wherever a driver fails to clear it.
    this.memory = Uint16Array.from(
      { length: memoryColumns * memoryRows },
      (_, index) => (index * 40503) | 1,
    )
    this.resetRegisters()
  }

  brightness(): number {
    return this.awake && this.displayOn ? this.backlight : 0
  }

  isAsleep(): boolean {
    return !this.awake
  }

  colorAt(x: number, y: number): number {
    if (!this.isLit()) return 0
    const { uprightMadctl, offsetX, offsetY, needsInversion } = this.module
    let color = this.memory[this.addressOf(uprightMadctl, offsetX + x, offsetY + y)]
    if ((this.madctl ^ uprightMadctl) & Madctl.Bgr) {
      color = (color >> 11) | (color & 0x07e0) | ((color & 0x1f) << 11)
    }
    return this.inverted === needsInversion ? color : color ^ 0xffff
  }

  protected leaveReset(): void {
    this.madctl = 0
    this.colorMode = COLOR_MODE_18_BIT
    this.resetRegisters()
    this.demandQuiet("reset", QUIET_AFTER_RESET_MS, true)
  }

  protected take(byte: number, clockHz: number): void {
    this.checkClock(clockHz, this.controller.maxClockHz, this.module.vendorClockHz)
    if (!this.dataMode) return this.startCommand(byte)
    this.pending.push(byte)
    if (this.command === Command.WritePixels) {
      if (this.pending.length === 2) this.storePixel()
    } else if (this.pending.length === ARGUMENT_BYTES[this.command]) this.applyArguments()
  }

  private startCommand(command: number): void {
    const now = this.nowMs()
    const { controller } = this
    const expected = ARGUMENT_BYTES[this.command] ?? this.pending.length
    if (this.pending.length !== expected)
      this.fault(`${nameOf(this.command)} needs ${expected} bytes`)
    if (now < this.quiet.untilMs)
      this.fault(`${nameOf(command)} too soon after ${this.quiet.after}`)
    const changesSleep = command === (this.awake ? Command.SleepIn : Command.SleepOut)
    if (
      (changesSleep || (this.awake && command === Command.SoftReset)) &&
      now < this.sleepChangeAllowedMs
    ) {
      this.fault(`${nameOf(command)} within ${SLEEP_CHANGE_MS} ms of ${this.quiet.after}`)
    }
    this.command = command
    this.pending = []
    switch (command) {
      case Command.SoftReset:
        this.resetRegisters()
        return this.demandQuiet("SoftReset", controller.quietAfterSoftResetMs, true)
      case Command.SleepOut:
        this.awake = true
        return this.demandQuiet("SleepOut", controller.quietAfterSleepOutMs, true)
      case Command.SleepIn:
        this.awake = false
        return this.demandQuiet(
          "SleepIn",
          controller.quietAfterSleepInMs,
          !!controller.sleepsAtLength,
        )
      case Command.InversionOn:
      case Command.InversionOff:
        this.inverted = command === Command.InversionOn
        return
      case Command.DisplayOn:
      case Command.DisplayOff:
        this.displayOn = command === Command.DisplayOn
        return
      case Command.WritePixels:
        if (this.colorMode !== COLOR_MODE_16_BIT)
          this.fault("pixels sent without selecting 16-bit colour")
        this.cursor = { x: this.columns[0], y: this.rows[0] }
    }
  }

  private applyArguments(): void {
    const [a, b, c, d] = this.pending
    if (this.command === Command.Madctl) this.madctl = a
    else if (this.command === Command.ColorMode) this.colorMode = a & 7
    else {
      const range = [(a << 8) | b, (c << 8) | d]
      const { memoryColumns, memoryRows } = this.controller
      const isColumns = this.command === Command.Columns
      const limit = isColumns === !(this.madctl & Madctl.SwapAxes) ? memoryColumns : memoryRows
      if (range[0] > range[1])
        this.fault(`${nameOf(this.command)} start ${range[0]} is after end ${range[1]}`)
      if (range[1] >= limit) this.fault(`${nameOf(this.command)} end ${range[1]} is outside memory`)
      if (isColumns) this.columns = range
      else this.rows = range
    }
  }

  private storePixel(): void {
    const { cursor, pending } = this
    this.memory[this.addressOf(this.madctl, cursor.x, cursor.y)] = (pending[0] << 8) | pending[1]
    pending.length = 0
    if (++cursor.x <= this.columns[1]) return
    cursor.x = this.columns[0]
    if (++cursor.y > this.rows[1]) cursor.y = this.rows[0]
  }

  /** Where a point lives in memory, or -1, which a typed array ignores, if it is outside. */
  private addressOf(madctl: number, x: number, y: number): number {
    const { memoryColumns, memoryRows } = this.controller
    let column = madctl & Madctl.SwapAxes ? y : x
    let row = madctl & Madctl.SwapAxes ? x : y
    if (column >= memoryColumns || row >= memoryRows) return -1
    if (madctl & Madctl.MirrorColumns) column = memoryColumns - 1 - column
    if (madctl & Madctl.MirrorRows) row = memoryRows - 1 - row
    return row * memoryColumns + column
  }

  private resetRegisters(): void {
    this.awake = this.displayOn = this.inverted = false
    this.columns = [0, this.controller.memoryColumns - 1]
    this.rows = [0, this.controller.memoryRows - 1]
  }

  private demandQuiet(after: string, quietMs: number, delaysSleepChange: boolean): void {
    this.quiet = { untilMs: this.nowMs() + quietMs, after }
    if (delaysSleepChange) this.sleepChangeAllowedMs = this.nowMs() + SLEEP_CHANGE_MS
  }
}

function nameOf(command: number): string {
  return Command[command] ?? `command 0x${command.toString(16)}`
}
