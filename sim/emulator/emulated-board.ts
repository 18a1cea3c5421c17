import { GPIOPinState, type RP2040, Simulator } from "rp2040js"
import { FLASH_ADDRESS } from "../../tools/image/uf2"
import { WiredPanel } from "../panel/wired-panel"
import { BUTTON_NAMES, type ButtonName, type Wiring } from "../panel/wiring"
import { FirmwareLog } from "./firmware-memory"
import { attachFlashChip } from "./flash-chip"

export const FLASH_BYTES = 2 * 1024 * 1024

const NS_PER_MS = 1e6
const NS_PER_CYCLE = 8
const HEALTH_CHECK_MS = 20
/** The game waits on its SPI bus, and the firmware starts it within 1.3 s. */
const FROZEN_AFTER_SILENT_MS = 3000
const STEP_WITHOUT_ALARM_NS = 100
const SPI_PIN_FUNCTION = 1
const RESETS_PERIPHERAL = 0x4000c
const RESET_SPI0_BIT = 16

/** The board stopped in a way that a player would notice. */
export class BoardFault extends Error {}

/** A console on an emulated RP2040: buttons, buzzer, flash and a strict panel on its own pins. */
export class EmulatedBoard {
  readonly chip: RP2040
  readonly panel: WiredPanel
  /** Time that the processor has spent running rather than waiting for an interrupt. */
  awakeMs = 0
  buzzerEdges = 0
  onLog: (line: string) => void = () => {}

  private readonly clock: Simulator["clock"]
  private readonly log: FirmwareLog
  private lastSpiByteMs = 0
  private crash: string | undefined

  /** Powers the board on with a copy of `flash`. */
  constructor(
    readonly wiring: Wiring,
    bootrom: Buffer,
    flash: Uint8Array,
  ) {
    const { rp2040: chip, clock } = new Simulator()
    this.chip = chip
    this.clock = clock
    const ignore = (): void => {}
    chip.logger = { debug: ignore, info: ignore, warn: ignore, error: ignore }
    chip.loadBootrom(new Uint32Array(Uint8Array.from(bootrom).buffer))
    chip.flash.set(flash)
    chip.core.PC = FLASH_ADDRESS
    // The firmware tells a Pico from a Pico W by the supply voltage on this input.
    chip.adc.channelValues[3] = 2048
    attachFlashChip(
      chip,
      (ms) => clock.tick(ms * NS_PER_MS),
      () => (this.crash ??= "the firmware hit a breakpoint"),
    )
    this.log = new FirmwareLog(chip)
    this.panel = new WiredPanel(wiring, () => this.nowMs())
    this.connectPins()
    this.connectSpi()
  }

  nowMs(): number {
    return this.clock.nanos / NS_PER_MS
  }

  /** What survives a power cut. */
  flash(): Uint8Array {
    return this.chip.flash.slice(0, FLASH_BYTES)
  }

  /** Schedules a press. With `bounceMs`, the contact chatters for that long as it closes and opens. */
  press(button: ButtonName, atMs: number, holdMs: number, bounceMs: number = 0): void {
    const pin = this.chip.gpio[this.wiring.pins[button]]
    const setAt = (ms: number, down: boolean): void =>
      this.clock
        .createAlarm(() => pin.setInputValue(!down && pin.pullupEnabled))
        .schedule((ms - this.nowMs()) * NS_PER_MS)
    const chatters = bounceMs > 0 ? 10 : 0
    for (let edge = 0; edge <= chatters; edge++) {
      const delayMs = chatters && (edge * bounceMs) / chatters
      setAt(atMs + delayMs, edge % 2 === 0)
      setAt(atMs + holdMs + delayMs, edge % 2 === 1)
    }
  }

  /** Throws a BoardFault on a panic, a broken panel rule or a freeze. */
  runFor(durationMs: number): void {
    const endMs = this.nowMs() + durationMs
    while (this.nowMs() < endMs - 1 / NS_PER_MS) {
      this.execute(Math.min(endMs, this.nowMs() + HEALTH_CHECK_MS) * NS_PER_MS)
      this.checkHealth()
    }
  }

  private execute(untilNs: number): void {
    const { clock } = this
    const { core } = this.chip
    let cycles = 0
    while (clock.nanos < untilNs) {
      if (core.waiting) {
        // Zero means either that an alarm is due now, or that none is left.
        clock.tick(Math.min(untilNs - clock.nanos, clock.nanosToNextAlarm || STEP_WITHOUT_ALARM_NS))
      } else {
        const spent = core.executeInstruction()
        cycles += spent
        clock.tick(spent * NS_PER_CYCLE)
      }
    }
    this.awakeMs += (cycles * NS_PER_CYCLE) / NS_PER_MS
  }

  private checkHealth(): void {
    for (const line of this.log.newLines()) {
      // The driver changes the bus's speed around every frame, and the firmware logs each change.
      if (!line.startsWith("SPI: ")) this.onLog(line)
      if (/^! (Exception|Unhandled)|PANIC/.test(line)) this.crash ??= line
    }
    const at = `at ${Math.round(this.nowMs())} ms`
    if (this.crash) throw new BoardFault(`panic ${at}: ${this.crash}`)
    if (this.panel.faults.length)
      throw new BoardFault(`panel rule broken ${at}: ${this.panel.faults[0]}`)
    if (this.nowMs() - this.lastSpiByteMs > FROZEN_AFTER_SILENT_MS) {
      throw new BoardFault(
        `freeze ${at}: nothing has driven the panel's bus for ${FROZEN_AFTER_SILENT_MS} ms`,
      )
    }
  }

  private connectPins(): void {
    const buttonPins = BUTTON_NAMES.map((name) => this.wiring.pins[name])
    this.chip.gpio.forEach((pin, gpio) =>
      pin.addListener((state) => {
        if (state === GPIOPinState.InputPullUp && buttonPins.includes(gpio)) pin.setInputValue(true)
        if (state !== GPIOPinState.High && state !== GPIOPinState.Low) return
        if (gpio === this.wiring.buzzerPin) this.buzzerEdges++
        this.panel.drivePin(gpio, state === GPIOPinState.High)
      }),
    )
  }

  /** Each byte takes its time on the wire, and the panel samples CS and DC as it ends. */
  private connectSpi(): void {
    const spi = this.chip.spi[this.wiring.spi]
    const [sck, mosi] = [this.wiring.pins.sck, this.wiring.pins.mosi].map(
      (gpio) => this.chip.gpio[gpio],
    )
    let byte = 0
    const sent = this.clock.createAlarm(() => {
      if (sck.functionSelect === SPI_PIN_FUNCTION && mosi.functionSelect === SPI_PIN_FUNCTION) {
        this.lastSpiByteMs = this.nowMs()
        this.panel.receive(byte, spi.clockFrequency)
      }
      spi.completeTransmit(0)
    })
    spi.onTransmit = (value: number): void => {
      byte = value
      sent.schedule(8e9 / spi.clockFrequency)
    }
    // A reset of the SPI block drops its queue on a real chip; rp2040js would keep it.
    const resets = this.chip.peripherals[RESETS_PERIPHERAL]
    const writeReset = resets.writeUint32.bind(resets)
    resets.writeUint32 = (offset: number, value: number): void => {
      writeReset(offset, value)
      if (offset !== 0 || !(value & (1 << (RESET_SPI0_BIT + this.wiring.spi)))) return
      sent.cancel()
      spi.txFIFO.reset()
      spi.completeTransmit(0)
    }
  }
}
