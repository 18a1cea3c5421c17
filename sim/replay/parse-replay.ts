// Checks a replay's text. The page uses this too, so it needs nothing from Node.
import * as z from "zod"
import { Input } from "../../src/snake/rules/game"
import { loadGame } from "../../src/snake/game-state"
import type { GameMode } from "../../src/snake/modes/game-mode"
import { MIN_SIDE, type Setup } from "../../src/snake/rules/setup"
import { LocatedError } from "../../tools/input-error"
import { type JsonFile, parseJson } from "../../tools/json/parse-json"
import { parseMaze } from "../../tools/maze/parse-maze"
import { bytesOfHex } from "../../tools/saves/bytes"
import { desktopModeOf, mazesOf, MODE_IDS } from "../headless/modes"
import { modesFor } from "./carried-mazes"
import {
  type CarriedMazes,
  checksumOf,
  INPUT_NAMES,
  PILOT_NAMES,
  type Press,
  type Replay,
  REPLAY_FORMAT,
  REPLAY_VERSION,
} from "./replay"
import { type ReplayFile, replaySchema } from "./replay-schema"

const headingSchema = z.object({ format: z.unknown(), version: z.unknown() }).partial().catch({})

type Fail = JsonFile<unknown>["errorAt"]
type Warn = (warning: string) => void

/** `warn` hears of keys that were ignored. */
export function parseReplay(
  file: string,
  text: string,
  installed: GameMode[],
  warn?: Warn,
): Replay {
  checkFormat(file, text)
  const { value, warnings, errorAt: fail } = parseJson(file, text, replaySchema)
  const { checksum, hash, ...content } = value
  if (content.mazes) checkMazes(content.mazes, installed, fail)
  const modes = modesFor(content, installed)
  const setup = setupOf(content.rules, modes, fail)
  setup.seed = content.seed | 0
  const start = content.start === undefined ? undefined : Buffer.from(bytesOfHex(content.start))
  if (start && !loadGame(start, modes)) throw fail(["start"], '"start" is not a possible game')
  const presses = parsePresses(content.presses, content.ticks, fail)
  if (checksum !== checksumOf(content))
    throw fail(["checksum"], "the replay was edited or damaged: its checksum does not match")
  warnings.forEach((warning) => warn?.(warning))
  return {
    mode: content.rules.mode,
    setup,
    mazes: content.mazes,
    start,
    presses,
    ticks: content.ticks,
    hash: parseInt(hash, 16) | 0,
  }
}

/** Before the rest, which another version may lay out differently. */
function checkFormat(file: string, text: string): void {
  const { value, errorAt } = parseJson(file, text, headingSchema)
  if (value.format !== REPLAY_FORMAT) throw errorAt(["format"], "not an Ouroboros replay")
  if (![1, 2, REPLAY_VERSION].includes(value.version as number)) {
    throw errorAt(
      ["version"],
      `replay version ${JSON.stringify(value.version)}; this release reads versions 1 to ${REPLAY_VERSION}`,
    )
  }
}

function checkMazes({ after, levels }: CarriedMazes, installed: GameMode[], fail: Fail): void {
  const shippedCount = mazesOf(installed).firstOwnLevel
  if (after > shippedCount) {
    const cause = `its mazes follow ${after} shipped levels, and this release has ${shippedCount}`
    throw fail(["mazes", "after"], cause)
  }
  for (const [index, lines] of levels.entries()) {
    try {
      parseMaze("", lines.join("\n"))
    } catch (error) {
      if (!(error instanceof LocatedError)) throw error
      throw fail(["mazes", "levels", index, error.line - 1], error.cause)
    }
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
