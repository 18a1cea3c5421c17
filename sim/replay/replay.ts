// A replay and its file form, which docs/formats.md describes. The page uses this too.
import { type Described, unpack } from "../../src/engine/archive"
import { checksum } from "../../src/engine/checksum"
import { Input } from "../../src/snake/rules/game"
import { Setup } from "../../src/snake/rules/setup"
import { ENTRY_BYTES, MAX_GAP_TICKS, TapeEnding } from "../../src/snake/tape"

export const REPLAY_FORMAT = "ouroboros-replay"
/** The newest. A file says the oldest version that can hold it. */
export const REPLAY_VERSION = 3
const MODES_OF_VERSION_1 = ["classic", "arcade", "orchard", "maze"]
export const PILOT_NAMES = ["none", "assist", "autopilot"]
/** By Input. A pilot's turns are in lower case, and the second snake's end in 2. */
export const INPUT_NAMES = ["", ..."U R D L u r d l next clear U2 R2 D2 L2".split(" ")]

export type Press = [tick: number, input: number]

/** Maze's levels that are not shipped. */
export interface CarriedMazes {
  /** How many shipped levels come before them. */
  after: number
  /** Each as the lines of its file. */
  levels: string[][]
}

export interface Replay {
  /** Its name, in lower case. */
  mode: string
  setup: Setup
  mazes?: CarriedMazes
  /** The saved game that it starts from, unless it is a new one. */
  start?: Uint8Array
  /** Ticks count from the start of the recording. */
  presses: Press[]
  ticks: number
  hash: number
}

export function formatReplay({ mode, setup, mazes, start, presses, ticks, hash }: Replay): string {
  const content = {
    format: REPLAY_FORMAT,
    version: mazes ? 3 : versionFor(mode, presses),
    rules: {
      mode,
      speed: setup.speed,
      wrap: setup.wraps,
      pilot: PILOT_NAMES[setup.pilot],
      width: setup.width,
      height: setup.height,
      length: setup.startLength,
      growth: setup.growth,
      level: setup.variant + 1,
    },
    mazes,
    seed: setup.seed >>> 0,
    start: start && Array.from(start, (byte) => byte.toString(16).padStart(2, "0")).join(""),
    presses: presses
      .map(
        ([tick, input]) => `${tick}:${INPUT_NAMES[input] ?? `pause${input - Input.PausedSeconds}`}`,
      )
      .join(" "),
    ticks,
  }
  return `${JSON.stringify({ ...content, checksum: checksumOf(content), hash: hexOf(hash) }, null, 2)}\n`
}

function versionFor(mode: string, presses: Press[]): number {
  const isNew = ([, input]: Press): boolean => input > Input.Proceed && input < Input.PausedSeconds
  return MODES_OF_VERSION_1.includes(mode) && !presses.some(isNew) ? 1 : 2
}

export function checksumOf(content: object): string {
  const bytes = new TextEncoder().encode(JSON.stringify(content))
  return hexOf(checksum(bytes as Buffer, 0, bytes.length))
}

export function hexOf(word: number): string {
  return (word >>> 0).toString(16).padStart(8, "0")
}

/** The replay as a script's steps. */
export function stepsOf({ presses, ticks }: Replay): number[] {
  const steps: number[] = []
  let lastTick = 0
  for (const [tick, input] of [...presses, [ticks, Input.Nothing]]) {
    for (; tick - lastTick > MAX_GAP_TICKS; lastTick += MAX_GAP_TICKS)
      steps.push(MAX_GAP_TICKS, Input.Nothing)
    steps.push(tick - lastTick, input)
    lastTick = tick
  }
  return steps
}

/** The game that a running program last shared, or why there is none. */
export function sharedReplay(shared: Map<string, Uint8Array>): Replay | "no game yet" | "too long" {
  if (!shared.has("ending")) return "no game yet"
  const read = <Value extends Described>(value: Value, topic: string): Value => {
    unpack(value, shared.get(topic) as Buffer)
    return value
  }
  const { complete, ticks, hash } = read(new TapeEnding(), "ending")
  if (!complete) return "too long"
  const [start, tape] = [shared.get("start")!, shared.get("tape")!]
  const presses: Press[] = []
  for (let at = 0, tick = 0; at < tape.length; at += ENTRY_BYTES) {
    tick += tape[at]
    if (tape[at + 1]) presses.push([tick, tape[at + 1]])
  }
  return {
    mode: new TextDecoder().decode(shared.get("mode")).toLowerCase(),
    setup: read(new Setup(), "setup"),
    start: start.length ? start : undefined,
    presses,
    ticks,
    hash,
  }
}
