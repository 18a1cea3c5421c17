// Runs bytecode on the WASM VM, on a virtual clock. It uses nothing of Node or the DOM, so the
// page, the terminal, `run` and the tests all share it.
import { Button, Player, SECOND_PLAYER_SHIFT } from "../../hal/buttons"
import { HostControls, HostEvent } from "../../hal/link"
import { type LineTable, withSourceLines } from "../../tools/compiler/line-table"
import { readStoreIndex, type Settings, writeStoreIndex } from "../../tools/saves/store-index"
import type { Frame } from "../picture"
import { asKeys, asWords } from "./link-text"
import { commandsToHost, type Packet, reportFrame, twinMessage, wordBytes } from "./jacdac"

interface VmModule {
  HEAPU8: Uint8Array
  dmesg(line: string): void
  devsInit(): void
  devsDeploy(bytecode: Uint8Array): number
  _malloc(bytes: number): number
  _jd_em_frame_received(pointer: number): number
  /** Returns the microseconds until the VM next has work. */
  _jd_em_process(): number
}

/** The VM's source, wrapped so that we supply its `Date` and `console`. */
export type VmLoader = (
  date: { now(): number },
  console: object,
) => (settings: object) => Promise<VmModule>

export interface VmProgram {
  bytecode: Uint8Array
  lines: LineTable
}

/** What the scene on the glass says of itself: see hal/link.ts. */
export interface SceneStatus {
  takesText: boolean
  takesEnter?: boolean
  steerers: number
  spoken: string
}

export interface Controls {
  hasKeyboard: boolean
  hasSecondPlayer: boolean
}

export interface VmOptions {
  /** What `onSave` was last given. */
  saved?: Settings
  onSave?: (saved: Settings) => void
  /** `damage` lists the changed rectangles, as in hal/handheld.ts. */
  onFrame?: (frame: Frame, damage: Uint8Array) => void
  /** `loudness` runs from 0 to 1. */
  onTone?: (hz: number, durationMs: number, loudness: number) => void
  onStatus?: (status: SceneStatus) => void
  /** A line of the program's `console.log`, `warn`, `error` or `debug`. */
  onLog?: (line: string) => void
  /** Hears of each topic as it is put into `shared`. */
  onShared?: (topic: string, shared: Map<string, Uint8Array>) => void
  /** Read-only settings that the program can fetch from the host. */
  script?: Map<string, Uint8Array>
}

/** Four times a board's, so that any castle within the limits fits. */
const FLASH_BYTES = 512 * 1024

enum Service {
  Control,
  Gamepad,
  Buzzer,
  Script,
}
const SERVICE_CLASSES = [0x108f7456, 0x1b57b1d7, 0x1107dc4a]
const ANNOUNCE_FLAGS = 0x0f
const ANNOUNCE_INTERVAL_MS = 500
const IS_EVENT = 0x8000
/** Far longer than the largest save takes. */
const MAX_SETTLE_MS = 5000
const SETTLE_STEP_MS = 10
const FIRST_COMMAND = 0x80
// prettier-ignore
const GAMEPAD_BITS: Record<Button, number> = {
  [Button.None]: 0, [Button.Left]: 1, [Button.Up]: 2, [Button.Right]: 4, [Button.Down]: 8,
  [Button.A]: 16, [Button.B]: 32, [Button.Pause]: 64,
}

/** The VM's own lines share the marks of console.warn and console.error. */
const FROM_VM = /^\* (start: |stop program$|.* v[\d.]+; file v)|^[!*] (Exception|Unhandled| )/
const isLogged = (line: string): boolean => /^[>!*?#] /.test(line) && !FROM_VM.test(line)

export class VmHost {
  nowMs = 0
  frame: Frame | undefined
  status: SceneStatus = { takesText: false, steerers: 0, spoken: "" }
  /** The VM's report of a crash, with source lines. */
  crash: string | undefined
  /** The latest data that the program has shared, by topic. */
  readonly shared = new Map<string, Uint8Array>()

  private vm!: VmModule
  private framePointer = 0
  private announceDueMs = 0
  private downBits = 0
  private eventCount = 0
  private readonly outbox: Packet[] = []
  private readonly errorLines: string[] = []

  private constructor(private readonly options: VmOptions) {}

  static async start(load: VmLoader, program: VmProgram, options: VmOptions = {}): Promise<VmHost> {
    const host = new VmHost(options)
    const ignore = (): void => {}
    const flash = new Uint8Array(FLASH_BYTES).fill(0xff)
    const index = writeStoreIndex(options.saved ?? new Map(), FLASH_BYTES)
    flash.set(index)
    const vm = await load(
      { now: () => 1 + host.nowMs },
      { log: ignore, debug: ignore, warn: ignore, error: ignore },
    )({
      flashSize: FLASH_BYTES,
      flashLoad: () => flash,
      sendPacket: (frame: Uint8Array) => host.receive(frame),
      panicHandler: () => (host.crash = host.errorLines.join("\n") || "The program stopped."),
    })
    vm.dmesg = (line: string): void => {
      // A fatal error is marked "!", and an exception's message and stack "*".
      if (isLogged(line)) options.onLog?.(line.slice(2))
      if (!/^(! (?!Unhandled)|\* (Exception| ))/.test(line)) return
      host.errorLines.push(...withSourceLines(line.slice(2), program.lines))
    }
    vm.devsInit()
    const refusal = vm.devsDeploy(program.bytecode)
    if (refusal) throw new Error(`the VM refused the program (code ${refusal})`)
    // Set only now, so that starting a game writes nothing over what the player has stored.
    Object.assign(vm, {
      flashSave: (all: Uint8Array) =>
        options.onSave?.(readStoreIndex(all.subarray(0, index.length)).settings),
    })
    host.vm = vm
    host.framePointer = vm._malloc(256)
    // The VM reads a wake time of 0 ms as "never", so no program may start before the first one.
    host.advance(1)
    return host
  }

  /** Runs for that much virtual time, or until a crash. */
  advance(durationMs: number): void {
    const endMs = this.nowMs + durationMs
    while (!this.crash) {
      if (this.nowMs >= this.announceDueMs) this.announce()
      const packet = this.outbox.shift()
      if (packet) {
        this.vm.HEAPU8.set(reportFrame(packet), this.framePointer)
        this.vm._jd_em_frame_received(this.framePointer)
      }
      const idleMs = this.vm._jd_em_process() / 1000
      if (this.outbox.length > 0) continue
      if (this.nowMs >= endMs) return
      this.nowMs = Math.min(endMs, this.nowMs + Math.max(1, idleMs))
    }
  }

  /** Runs until the program has dealt with all input so far, and finished any save. */
  settle(): void {
    this.shared.delete("idle")
    this.sendEvent(HostEvent.AskIdle, new Uint8Array())
    this.advanceUntil(() => this.shared.has("idle"))
  }

  setButton(button: Button, down: boolean, player: Player = Player.One): void {
    const bit = player === Player.One ? GAMEPAD_BITS[button] : 1 << (button + SECOND_PLAYER_SHIFT)
    this.setBit(bit, down)
  }

  setControls({ hasKeyboard, hasSecondPlayer }: Controls): void {
    this.setBit(HostControls.Keyboard, hasKeyboard)
    this.setBit(HostControls.SecondPlayer, hasSecondPlayer)
  }

  tap(button: Button, player: Player = Player.One): void {
    this.setButton(button, true, player)
    this.setButton(button, false, player)
  }

  type(text: string): void {
    for (const character of asKeys(text))
      this.sendEvent(HostEvent.Typed, new TextEncoder().encode(character))
  }

  /** Only the trial's program answers this. It shares the topic "left" when the player has done. */
  startTrial(seed: number): void {
    this.sendEvent(HostEvent.StartTrial, wordBytes([seed]))
    this.advanceUntil(() => this.status.steerers > 0)
  }

  private advanceUntil(isDone: () => boolean): void {
    const endMs = this.nowMs + MAX_SETTLE_MS
    while (!isDone() && !this.crash && this.nowMs < endMs) this.advance(SETTLE_STEP_MS)
  }

  private setBit(bit: number, isSet: boolean): void {
    const bits = isSet ? this.downBits | bit : this.downBits & ~bit
    if (bits === this.downBits) return
    this.downBits = bits
    this.sendEvent(HostEvent.ButtonsChanged, wordBytes([bits]))
  }

  private sendEvent(event: HostEvent, data: Uint8Array): void {
    const command = IS_EVENT | event | ((this.eventCount++ & 0x7f) << 8)
    this.outbox.push({ service: Service.Gamepad, command, data })
  }

  private announce(): void {
    this.announceDueMs = this.nowMs + ANNOUNCE_INTERVAL_MS
    const classes = SERVICE_CLASSES.slice(0, this.options.script ? Service.Script : Service.Buzzer)
    this.outbox.unshift({
      service: Service.Control,
      command: 0,
      data: wordBytes([ANNOUNCE_FLAGS, ...classes]),
    })
  }

  private receive(frame: Uint8Array): void {
    const message = twinMessage(frame)
    if (!message) commandsToHost(frame).forEach((packet) => this.obey(packet))
    else if (message.topic === "ouroboros/status") {
      const text = new TextDecoder().decode(message.data)
      this.status = {
        takesText: text[0] === "1",
        takesEnter: text[1] === "1",
        steerers: Number(text[2]),
        spoken: asWords(text.slice(3)),
      }
      this.options.onStatus?.(this.status)
    } else if (!message.topic.endsWith("/pixels")) {
      const topic = message.topic.replace("ouroboros/", "")
      this.shared.set(topic, message.data)
      this.options.onShared?.(topic, this.shared)
    } else {
      this.frame = { inks: message.data, palette: this.shared.get("palette")! }
      this.options.onFrame?.(this.frame, this.shared.get("damage")!)
    }
  }

  private obey({ service, command, data }: Packet): void {
    if (command !== FIRST_COMMAND) return
    if (service === Service.Buzzer) {
      const [periodUs, highUs, durationMs] = [0, 2, 4].map((at) => data[at] | (data[at + 1] << 8))
      this.options.onTone?.(1e6 / periodUs, durationMs, Math.sin((Math.PI * highUs) / periodUs))
    }
    if (service !== Service.Script) return
    const value = this.options.script?.get(String.fromCharCode(...data)) ?? []
    this.outbox.push({ service, command, data: Uint8Array.from([...data, 0, ...value]) })
  }
}
