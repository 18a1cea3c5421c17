import { z } from "zod"
import { Input } from "../../src/snake/rules/game"
import { loadGame } from "../../src/snake/game-state"
import type { GameMode } from "../../src/snake/modes/game-mode"
import { MIN_SIDE, type Setup } from "../../src/snake/rules/setup"
import { MEGABYTE, readBytes } from "../../tools/files"
import { type JsonFile, parseJson } from "../../tools/json/parse-json"
import { decodeText } from "../../tools/text-encoding"
import { desktopModeOf, MODE_IDS } from "../headless/modes"
import { NO_MOVE_LIMIT, type Script } from "../headless/run-script"
import {
  checksumOf,
  INPUT_NAMES,
  PILOT_NAMES,
  type Press,
  type Replay,
  REPLAY_FORMAT,
  REPLAY_VERSION,
  stepsOf,
} from "./replay"
import { type ReplayFile, replaySchema } from "./replay-schema"

export const MAX_REPLAY_BYTES = 4 * MEGABYTE

const headingSchema = z.object({ format: z.unknown(), version: z.unknown() }).partial().catch({})

type Fail = JsonFile<unknown>["errorAt"]
type Warn = (warning: string) => void

export function readReplay(path: string, modes: GameMode[], warn?: Warn): Replay {
  return parseReplay(path, decodeText(readBytes(path, MAX_REPLAY_BYTES)), modes, warn)
}

/** `warn` hears of keys that were ignored. */
export function parseReplay(file: string, text: string, modes: GameMode[], warn?: Warn): Replay {
  checkFormat(file, text)
  const { value, warnings, errorAt: fail } = parseJson(file, text, replaySchema)
  const { checksum, hash, ...content } = value
  const setup = setupOf(content.rules, modes, fail)
  setup.seed = content.seed | 0
  const start = content.start === undefined ? undefined : Buffer.from(content.start, "hex")
  if (start && !loadGame(start, modes)) throw fail(["start"], '"start" is not a possible game')
  const presses = parsePresses(content.presses, content.ticks, fail)
  if (checksum !== checksumOf(content))
    throw fail(["checksum"], "the replay was edited or damaged: its checksum does not match")
  warnings.forEach((warning) => warn?.(warning))
  return {
    mode: content.rules.mode,
    setup,
    start,
    presses,
    ticks: content.ticks,
    hash: parseInt(hash, 16) | 0,
  }
}

export function scriptOf(replay: Replay): Script {
  return {
    setup: replay.setup,
    start: replay.start,
    steps: stepsOf(replay),
    pilotIsLive: false,
    maxMoves: NO_MOVE_LIMIT,
  }
}

/** Before the rest, which another version may lay out differently. */
function checkFormat(file: string, text: string): void {
  const { value, errorAt } = parseJson(file, text, headingSchema)
  if (value.format !== REPLAY_FORMAT) throw errorAt(["format"], "not an Ouroboros replay")
  if (value.version !== 1 && value.version !== REPLAY_VERSION) {
    throw errorAt(
      ["version"],
      `replay version ${JSON.stringify(value.version)}; this release reads versions 1 and ${REPLAY_VERSION}`,
    )
  }
}

function setupOf(fields: ReplayFile["rules"], modes: GameMode[], fail: Fail): Setup {
  const mode = modes[MODE_IDS.indexOf(fields.mode)]
  const setup = mode.newSetup(0)
  const hasSize = mode.hasAnySize
    ? Math.min(fields.width, fields.height) >= MIN_SIDE
    : fields.width === setup.width && fields.height === setup.height
  if (!hasSize) throw fail(["rules", "width"], "this mode has no field of that size")
  setup.pilot = PILOT_NAMES.indexOf(fields.pilot)
  setup.wraps = fields.wrap
  setup.speed = fields.speed
  setup.width = fields.width
  setup.height = fields.height
  setup.startLength = fields.length
  setup.growth = fields.growth
  setup.variant = fields.level - 1
  const { variantCount, noSuchVariant, whyWalled } = desktopModeOf(mode.id)
  if (setup.variant >= (variantCount?.(mode) ?? Infinity))
    throw fail(["rules", "level"], noSuchVariant!(setup.variant))
  if (fields.wrap && whyWalled) throw fail(["rules", "wrap"], whyWalled)
  return setup
}

function parsePresses(text: string, ticks: number, fail: Fail): Press[] {
  let lastTick = 0
  return (text.match(/\S+/g) ?? []).map((word, index): Press => {
    const [, tick, seconds, name] = /^(\d+):(?:pause(\d+)|(\w+))$/.exec(word) ?? []
    const input = name ? INPUT_NAMES.indexOf(name) : Input.PausedSeconds + Number(seconds)
    if (!(input > 0 && input <= 255))
      throw fail(
        ["presses"],
        `press ${index + 1} is ${JSON.stringify(word.slice(0, 20))}, not one such as 12:U`,
      )
    if (Number(tick) < lastTick || Number(tick) > ticks)
      throw fail(["presses"], `press ${index + 1} is out of order`)
    lastTick = Number(tick)
    return [lastTick, input]
  })
}
