import { pack, unpack } from "../../src/engine/archive"
import { Input } from "../../src/snake/rules/game"
import { loadGame } from "../../src/snake/rules/games"
import type { Mazes } from "../../src/snake/rules/maze"
import { MAX_CELLS, MAX_SPEED, Mode, MODE_NAMES, Rules } from "../../src/snake/rules/rules"
import { decodeText, isObject, lineOfKey, MEGABYTE, parseJson, readBytes } from "../../tools/files"
import { errorAt } from "../../tools/input-error"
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

export const MAX_REPLAY_BYTES = 4 * MEGABYTE
export const MAX_REPLAY_TICKS = 4_000_000

type Fail = (key: string, cause: string) => Error

export function readReplay(path: string, mazes: Mazes): Replay {
  return parseReplay(path, decodeText(readBytes(path, MAX_REPLAY_BYTES)), mazes)
}

export function parseReplay(file: string, text: string, mazes: Mazes): Replay {
  const fail: Fail = (key, cause) => errorAt(file, lineOfKey(text, key), cause)
  const json = parseJson(file, text)
  if (!isObject(json) || json.format !== REPLAY_FORMAT)
    throw fail("format", "not an Ouroboros replay")
  if (json.version !== REPLAY_VERSION) {
    throw fail(
      "version",
      `replay version ${JSON.stringify(json.version)}; this release reads version ${REPLAY_VERSION}`,
    )
  }
  const { format, version, rules: ruleFields, seed, start, presses, ticks, checksum, hash } = json
  const rules = parseRules(ruleFields, mazes, fail)
  rules.seed = wholeNumber(json, "seed", 0, 0xffffffff, fail) | 0
  const tickCount = wholeNumber(json, "ticks", 0, MAX_REPLAY_TICKS, fail)
  if (typeof hash !== "string" || !/^[0-9a-f]{8}$/.test(hash))
    throw fail("hash", '"hash" must be eight hex digits')
  const startBytes = start === undefined ? undefined : Buffer.from(String(start), "hex")
  if (startBytes && !loadGame(startBytes, mazes))
    throw fail("start", '"start" is not a possible game')
  const pressList = parsePresses(presses, tickCount, fail)
  if (
    checksum !==
    checksumOf({ format, version, rules: inFileOrder(ruleFields), seed, start, presses, ticks })
  ) {
    throw fail("checksum", "the replay was edited or damaged: its checksum does not match")
  }
  return {
    rules,
    start: startBytes,
    presses: pressList,
    ticks: tickCount,
    hash: parseInt(hash, 16) | 0,
  }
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

/** A formatter may have sorted the keys, which is no edit. */
function inFileOrder(fields: unknown): object {
  const { mode, speed, wrap, pilot, width, height, length, growth, level } = fields as Record<
    string,
    unknown
  >
  return { mode, speed, wrap, pilot, width, height, length, growth, level }
}

function parseRules(fields: unknown, mazes: Mazes, fail: Fail): Rules {
  if (!isObject(fields)) throw fail("rules", '"rules" is missing')
  const choice = (key: string, names: unknown[]): number => {
    if (!names.includes(fields[key])) throw fail(key, `"${key}" must be one of ${names.join(", ")}`)
    return names.indexOf(fields[key])
  }
  const rules = new Rules(
    choice(
      "mode",
      MODE_NAMES.map((name) => name.toLowerCase()),
    ),
    0,
  )
  rules.pilot = choice("pilot", PILOT_NAMES)
  rules.wraps = choice("wrap", [false, true]) === 1
  rules.speed = wholeNumber(fields, "speed", 1, MAX_SPEED, fail)
  rules.width = wholeNumber(fields, "width", 1, rules.width, fail)
  rules.height = wholeNumber(fields, "height", 1, rules.height, fail)
  rules.startLength = wholeNumber(fields, "length", 1, MAX_CELLS, fail)
  rules.growth = wholeNumber(fields, "growth", 1, MAX_CELLS, fail)
  rules.firstLevel = wholeNumber(fields, "level", 1, 256, fail) - 1
  if (rules.firstLevel >= mazes.plans.length) {
    throw fail(
      "level",
      `there is no level ${rules.firstLevel + 1}; pass the --mazes that it was recorded with`,
    )
  }
  if (!unpack(new Rules(Mode.Classic, 0), pack(rules, 32)))
    throw fail("width", "this mode has no field of that size")
  return rules
}

function parsePresses(text: unknown, ticks: number, fail: Fail): Press[] {
  if (typeof text !== "string") throw fail("presses", '"presses" must be a text such as "0:R 12:U"')
  let lastTick = 0
  return (text.match(/\S+/g) ?? []).map((word, index): Press => {
    const [, tick, name, seconds] = /^(\d+):(?:([URDLurdl]|next)|pause(\d+))$/.exec(word) ?? []
    const input = name ? INPUT_NAMES.indexOf(name) : Input.PausedSeconds + Number(seconds)
    if (!(input <= 255))
      throw fail(
        "presses",
        `press ${index + 1} is ${JSON.stringify(word.slice(0, 20))}, not one such as 12:U`,
      )
    if (Number(tick) < lastTick || Number(tick) > ticks)
      throw fail("presses", `press ${index + 1} is out of order`)
    lastTick = Number(tick)
    return [lastTick, input]
  })
}

function wholeNumber(
  fields: Record<string, unknown>,
  key: string,
  min: number,
  max: number,
  fail: Fail,
): number {
  const value = fields[key]
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max)
    return value
  throw fail(key, `"${key}" must be a whole number from ${min} to ${max}`)
}
