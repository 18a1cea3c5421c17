import { pack, unpack } from "../../src/engine/archive"
import { Input } from "../../src/snake/rules/game"
import { loadGame } from "../../src/snake/rules/games"
import type { Mazes } from "../../src/snake/rules/mazes"
import { Mode, Rules } from "../../src/snake/rules/rules"
import { decodeText, MEGABYTE, readBytes } from "../../tools/files"
import { type JsonFile, parseJson } from "../../tools/json/parse-json"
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
import { MODE_IDS, type ReplayFile, replaySchema } from "./replay-schema"

export const MAX_REPLAY_BYTES = 4 * MEGABYTE

type Fail = JsonFile<unknown>["errorAt"]
type Warn = (warning: string) => void

export function readReplay(path: string, mazes: Mazes, warn?: Warn): Replay {
  return parseReplay(path, decodeText(readBytes(path, MAX_REPLAY_BYTES)), mazes, warn)
}

/** `warn` hears of keys that were ignored. */
export function parseReplay(file: string, text: string, mazes: Mazes, warn?: Warn): Replay {
  checkFormat(file, text)
  const { value, warnings, errorAt: fail } = parseJson(file, text, replaySchema)
  const { checksum, hash, ...content } = value
  const rules = rulesOf(content.rules, mazes, fail)
  rules.seed = content.seed | 0
  const start = content.start === undefined ? undefined : Buffer.from(content.start, "hex")
  if (start && !loadGame(start, mazes)) throw fail(["start"], '"start" is not a possible game')
  const presses = parsePresses(content.presses, content.ticks, fail)
  if (checksum !== checksumOf(content))
    throw fail(["checksum"], "the replay was edited or damaged: its checksum does not match")
  warnings.forEach((warning) => warn?.(warning))
  return { rules, start, presses, ticks: content.ticks, hash: parseInt(hash, 16) | 0 }
}

export function scriptOf(replay: Replay): Script {
  return {
    rules: replay.rules,
    start: replay.start,
    steps: stepsOf(replay),
    pilotIsLive: false,
    maxMoves: NO_MOVE_LIMIT,
  }
}

/** Before the rest, which another version may lay out differently. */
function checkFormat(file: string, text: string): void {
  const { value, errorAt } = parseJson(file, text, (z) =>
    z.object({ format: z.unknown(), version: z.unknown() }).partial().catch({}),
  )
  if (value.format !== REPLAY_FORMAT) throw errorAt(["format"], "not an Ouroboros replay")
  if (value.version !== REPLAY_VERSION) {
    throw errorAt(
      ["version"],
      `replay version ${JSON.stringify(value.version)}; this release reads version ${REPLAY_VERSION}`,
    )
  }
}

function rulesOf(fields: ReplayFile["rules"], mazes: Mazes, fail: Fail): Rules {
  const rules = new Rules(MODE_IDS.indexOf(fields.mode), 0)
  rules.pilot = PILOT_NAMES.indexOf(fields.pilot)
  rules.wraps = fields.wrap
  rules.speed = fields.speed
  rules.width = fields.width
  rules.height = fields.height
  rules.startLength = fields.length
  rules.growth = fields.growth
  rules.firstLevel = fields.level - 1
  if (fields.level > mazes.count) {
    throw fail(
      ["rules", "level"],
      `there is no level ${fields.level}; pass the --mazes that it was recorded with`,
    )
  }
  if (!unpack(new Rules(Mode.Classic, 0), pack(rules, 32)))
    throw fail(["rules", "width"], "this mode has no field of that size")
  return rules
}

function parsePresses(text: string, ticks: number, fail: Fail): Press[] {
  let lastTick = 0
  return (text.match(/\S+/g) ?? []).map((word, index): Press => {
    const [, tick, name, seconds] = /^(\d+):(?:([URDLurdl]|next)|pause(\d+))$/.exec(word) ?? []
    const input = name ? INPUT_NAMES.indexOf(name) : Input.PausedSeconds + Number(seconds)
    if (!(input <= 255))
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
