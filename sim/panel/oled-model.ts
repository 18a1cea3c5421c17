import type { OledController, PanelModule } from "./controllers"
import { StrictChip } from "./strict-chip"

enum Command {
  ColumnLow = 0x00,
  ColumnHigh = 0x10,
  Addressing = 0x20,
  StartLine = 0x40,
  Contrast = 0x81,
  ChargePump = 0x8d,
  MirrorColumns = 0xa0,
  AllOn = 0xa4,
  Invert = 0xa6,
  Multiplex = 0xa8,
  Converter = 0xad,
  Display = 0xae,
  Page = 0xb0,
  MirrorRows = 0xc0,
  RowOffset = 0xd3,
  RowWiring = 0xda,
}

/** The bits of an I2C control byte. */
enum Control {
  OneByteOnly = 0x80,
  Data = 0x40,
}

const ROWS = 64
const PAGES = 8
const PAGE_ADDRESSING = 2
const ALTERNATE_ROWS = 0x10
const CURRENT_SOURCE_BITS = 0x30
const MAX_I2C_HZ = 400_000
const MIRRORED_ROWS_BIT = 0x80
const MIRRORED_COLUMNS_BIT = 0x40

const AFTER_RESET = {
  page: 0,
  column: 0,
  contrast: 0x7f,
  startLine: 0,
  rowOffset: 0,
  lastRow: ROWS - 1,
  mirrorsColumns: false,
  mirrorsRows: false,
  isOn: false,
  isPumping: false,
  isAllOn: false,
  isInverted: false,
}

/** An SSD1306 or SH1106 with 128x64 glass, in page addressing, on SPI or I2C. */
export class OledModel extends StrictChip {
  /** By command, the last argument since a reset. Most tune the glass, which is not modelled. */
  readonly arguments = new Map<number, number>()
  /** A byte is eight pixels, one above another. */
  private readonly memory: Uint8Array
  private registers = { ...AFTER_RESET }
  private pending: number[] = []
  /** Inside an I2C message, what the last control byte said; undefined when one is due. */
  private control: number | undefined
  private isOnI2c = false

  constructor(
    private readonly controller: OledController,
    private readonly module: PanelModule,
    nowMs: () => number,
  ) {
    super(controller.name, controller.minResetPulseUs, nowMs)
    // Memory powers up holding noise, which shows wherever a driver fails to clear it.
    this.memory = Uint8Array.from({ length: controller.memoryColumns * PAGES }, (_, at) => at | 1)
    this.leaveReset()
  }

  brightness(): number {
    const { isOn, isPumping, contrast } = this.registers
    return isOn && isPumping ? (contrast + 1) / 256 : 0
  }

  isAsleep(): boolean {
    return !this.registers.isOn
  }

  colorAt(x: number, y: number): number {
    if (!this.isLit()) return 0
    const { mirrorsRows, startLine, rowOffset, lastRow, isAllOn, isInverted } = this.registers
    const { uprightMadctl, offsetX } = this.module
    const { memoryColumns } = this.controller
    // The glass is mounted upside down on its module, unless the module itself is turned.
    const column = offsetX + x
    const segment = uprightMadctl & MIRRORED_COLUMNS_BIT ? column : memoryColumns - 1 - column
    const common = uprightMadctl & MIRRORED_ROWS_BIT ? y : ROWS - 1 - y
    if (common > lastRow) return 0
    const row = ((mirrorsRows ? lastRow - common : common) + startLine + rowOffset) % ROWS
    const bit = (this.memory[(row >> 3) * memoryColumns + segment] >> (row & 7)) & 1
    return isAllOn || Boolean(bit) !== isInverted ? 0xffff : 0
  }

  /** The chip has been addressed. Control bytes take the place of the DC pin. */
  startI2cMessage(): void {
    this.isOnI2c = true
    this.control = undefined
  }

  protected leaveReset(): void {
    this.registers = { ...AFTER_RESET, isPumping: this.controller.pumpsAfterReset }
    this.arguments.clear()
    this.pending = []
  }

  protected take(byte: number, clockHz: number): void {
    const datasheetHz = this.isOnI2c ? MAX_I2C_HZ : this.controller.maxClockHz
    this.checkClock(clockHz, datasheetHz, this.module.vendorClockHz)
    if (this.isOnI2c) {
      if (this.control === undefined) return this.takeControl(byte)
      this.dataMode = Boolean(this.control & Control.Data)
      if (this.control & Control.OneByteOnly) this.control = undefined
    }
    if (this.dataMode) this.store(byte)
    else this.takeCommandByte(byte)
  }

  private takeControl(byte: number): void {
    if (byte & ~(Control.OneByteOnly | Control.Data)) this.fault(`${hex(byte)} is no control byte`)
    this.control = byte
  }

  private store(byte: number): void {
    const { registers } = this
    const { memoryColumns } = this.controller
    if (this.pending.length)
      this.fault(`pixels in place of the argument of ${hex(this.pending[0])}`)
    if (registers.column >= memoryColumns)
      return this.fault(`column ${registers.column} is outside memory`)
    // Mirroring the columns acts as pixels are stored, and mirroring the rows as they are shown.
    const { column, mirrorsColumns, page } = registers
    this.memory[page * memoryColumns + (mirrorsColumns ? memoryColumns - 1 - column : column)] =
      byte
    registers.column++
  }

  private takeCommandByte(byte: number): void {
    this.pending.push(byte)
    const [command, argument] = this.pending
    const known = this.controller.commands.find(([from, to]) => command >= from && command <= to)
    if (!known) this.fault(`${hex(command)} is not among its commands`)
    if (this.pending.length <= (known?.[2] ?? 0)) return
    this.pending = []
    if (argument === undefined) this.obey(command)
    else this.setRegister(command, argument)
  }

  private obey(command: number): void {
    const { registers } = this
    const isSet = Boolean(command & 1)
    if (command < Command.ColumnHigh) registers.column = (registers.column & 0xf0) | command
    else if (command < Command.Addressing)
      registers.column = (registers.column & 0x0f) | ((command & 0x0f) << 4)
    else if ((command & 0xc0) === Command.StartLine) registers.startLine = command & 0x3f
    else if ((command & 0xf8) === Command.Page) registers.page = command & 7
    else if ((command & 0xf0) === Command.MirrorRows) registers.mirrorsRows = Boolean(command & 8)
    else if ((command & ~1) === Command.MirrorColumns) registers.mirrorsColumns = isSet
    else if ((command & ~1) === Command.AllOn) registers.isAllOn = isSet
    else if ((command & ~1) === Command.Invert) registers.isInverted = isSet
    else if ((command & ~1) === Command.Display) {
      if (isSet && !registers.isPumping) this.fault("display on without the charge pump")
      registers.isOn = isSet
    }
  }

  private setRegister(command: number, value: number): void {
    const { registers } = this
    this.arguments.set(command, value)
    if (command === Command.Contrast) registers.contrast = value
    else if (command === Command.Multiplex) registers.lastRow = value & 0x3f
    else if (command === Command.RowOffset) registers.rowOffset = value & 0x3f
    else if (command === Command.ChargePump) registers.isPumping = Boolean(value & 4)
    else if (command === Command.Converter && !this.controller.hasConverter) {
      if (value & ~CURRENT_SOURCE_BITS)
        this.fault(`with ${hex(value)}, ${hex(command)} is not among its commands`)
    } else if (command === Command.Converter) {
      if (registers.isOn) this.fault("the converter is set while the display is on")
      registers.isPumping = Boolean(value & 1)
    } else if (command === Command.RowWiring && !(value & ALTERNATE_ROWS))
      this.fault("128x64 glass has its rows wired alternately")
    else if (command === Command.Addressing && (value & 3) !== PAGE_ADDRESSING)
      this.fault("only page addressing is modelled")
  }
}

function hex(byte: number): string {
  return `0x${byte.toString(16).padStart(2, "0")}`
}
