import { GPIOPinState, type RP2040, Simulator } from "rp2040js"
import { FLASH_ADDRESS } from "../../tools/image/uf2"
import { WiredPanel } from "../panel/wired-panel"
import type { ButtonName, Wiring } from "../panel/wiring"
import { Controls } from "./controls"
import { Processor } from "./core/processor"
import { FirmwareLog } from "./firmware-memory"
import { attachFlashChip } from "./flash-chip"
import { PanelLeads } from "./panel-leads"
import { SpiWire } from "./spi-wire"
import { NS_PER_CYCLE, NS_PER_MS, PICO_TIMING, type Timing } from "./timing"

export { FLASH_BYTES } from "./core/layout"

const HEALTH_CHECK_MS = 20
/** The game waits on its SPI bus, and the firmware starts it within 1.3 s. */
const FROZEN_AFTER_SILENT_MS = 3000
/** The firmware waits 5 s. */
const RESTART_WITHIN_MS = 10_000

export interface EmulatorOptions extends Partial<Timing> {
  /** Leaves every instruction to rp2040js. The run is the same, cycle for cycle, and far slower. */
  interpreted?: boolean
}

/** The board stopped in a way that a player would notice. */
export class BoardFault extends Error {}

/** A console on an emulated RP2040: buttons, buzzer, flash and a strict panel on its own pins. */
export class EmulatedBoard {
  readonly chip: RP2040
  readonly processor: Processor
  readonly panel: WiredPanel
  readonly wire: SpiWire
  readonly leads: PanelLeads
  readonly controls: Controls
  buzzerEdges = 0
  onLog: (line: string) => void = () => {}

  private readonly clock: Simulator["clock"]
  private readonly timing: Timing = { ...PICO_TIMING }
  private readonly log: FirmwareLog
  private crash: string | undefined

  /** Powers the board on with a copy of `flash`. */
  constructor(
    readonly wiring: Wiring,
    bootrom: Buffer,
    flash: Uint8Array,
    options: EmulatorOptions = {},
  ) {
    const { rp2040: chip, clock } = new Simulator()
    this.chip = chip
    this.clock = clock
    this.processor = new Processor(chip, clock, options.interpreted ? Infinity : undefined)
    this.setTiming(options)
    const ignore = (): void => {}
    chip.logger = { debug: ignore, info: ignore, warn: ignore, error: ignore }
    chip.loadBootrom(new Uint32Array(Uint8Array.from(bootrom).buffer))
    chip.flash.set(flash)
    chip.core.PC = FLASH_ADDRESS
    attachFlashChip(
      chip,
      (ms) => clock.tick(ms * NS_PER_MS),
      () => (this.crash ??= "the firmware hit a breakpoint"),
    )
    this.log = new FirmwareLog(chip)
    this.panel = new WiredPanel(wiring, () => this.nowMs())
    this.wire = new SpiWire(chip, this.timing)
    this.leads = new PanelLeads(chip, wiring, this.wire, this.panel)
    this.controls = new Controls(chip, wiring)
    chip.gpio[wiring.buzzerPin ?? -1]?.addListener((state) => {
      if (state === GPIOPinState.High || state === GPIOPinState.Low) this.buzzerEdges++
    })
  }

  nowMs(): number {
    return this.clock.nanos / NS_PER_MS
  }

  /** Time that the processor has spent running rather than waiting for an interrupt. */
  get awakeMs(): number {
    return (this.processor.awakeCycles * NS_PER_CYCLE) / NS_PER_MS
  }

  /** Takes effect at once, so that one run can try many. */
  setTiming({ missCycles, clocksPerByte }: Partial<Timing>): void {
    this.timing.missCycles = missCycles ?? this.timing.missCycles
    this.timing.clocksPerByte = clocksPerByte ?? this.timing.clocksPerByte
    this.processor.setMissCycles(this.timing.missCycles)
  }

  /** What survives a power cut. */
  flash(): Uint8Array {
    return this.chip.flash.slice()
  }

  /** Schedules a press. With `bounceMs`, the contact chatters for that long as it closes and opens. */
  press(button: ButtonName, atMs: number, holdMs: number, bounceMs: number = 0): void {
    const setAt = (ms: number, down: boolean): void =>
      this.clock
        .createAlarm(() => this.controls.setButton(button, down))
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
      this.runTo(Math.min(endMs, this.nowMs() + HEALTH_CHECK_MS))
      this.checkHealth()
    }
  }

  /** Runs on through any fault, as a console does. */
  runUnchecked(durationMs: number): void {
    this.runTo(this.nowMs() + durationMs)
  }

  /** After a panic, runs until the firmware has started the program again by itself. */
  runUntilRestart(): void {
    const deadlineMs = this.nowMs() + RESTART_WITHIN_MS
    while (!this.log.newLines().some((line) => line.startsWith("* start:"))) {
      if (this.nowMs() > deadlineMs) throw new BoardFault("the program did not restart")
      this.processor.runUntil((this.nowMs() + HEALTH_CHECK_MS) * NS_PER_MS)
    }
    this.crash = undefined
    this.leads.lastSignOfLifeMs = this.nowMs()
  }

  private runTo(endMs: number): void {
    this.processor.runUntil(endMs * NS_PER_MS)
    this.wire.catchUp()
    this.leads.updateBacklight()
    for (const line of this.log.newLines()) {
      // The driver changes the bus's speed around every frame, and the firmware logs each change.
      if (!line.startsWith("SPI: ")) this.onLog(line)
      if (/^! (Exception|Unhandled)|PANIC/.test(line)) this.crash ??= line
    }
  }

  private checkHealth(): void {
    const at = `at ${Math.round(this.nowMs())} ms`
    if (this.crash) throw new BoardFault(`panic ${at}: ${this.crash}`)
    if (this.panel.faults.length)
      throw new BoardFault(`panel rule broken ${at}: ${this.panel.faults[0]}`)
    if (this.nowMs() - this.leads.lastSignOfLifeMs > FROZEN_AFTER_SILENT_MS) {
      throw new BoardFault(
        `freeze ${at}: nothing has driven the panel's bus for ${FROZEN_AFTER_SILENT_MS} ms`,
      )
    }
  }
}
