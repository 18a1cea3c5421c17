import * as z from "zod"
import { CLASSIC_HEIGHT, CLASSIC_WIDTH, MAX_CELLS, MAX_SPEED } from "../../src/snake/rules/setup"
import { unlessMissing, wholeNumber } from "../../tools/json/causes"
import type { Schema } from "../../tools/json/parse-json"
import { MAX_OWN_MAZES } from "../../tools/maze/pack-mazes"
import { MODE_IDS } from "../headless/modes"
import { type CarriedMazes, PILOT_NAMES } from "./replay"

export const MAX_REPLAY_BYTES = 4 * 1024 * 1024
export const MAX_REPLAY_TICKS = 4_000_000

export interface ReplayFile {
  format: string
  version: number
  rules: {
    mode: string
    speed: number
    wrap: boolean
    pilot: string
    width: number
    height: number
    length: number
    growth: number
    level: number
  }
  mazes?: CarriedMazes
  seed: number
  start?: string
  presses: string
  ticks: number
  checksum: string
  hash: string
}

const word = z.string().regex(/^[0-9a-f]{8}$/, "must be eight hex digits")

/** Keys come out in this order, which is the checksum's, however a formatter has sorted the file. */
export const replaySchema: Schema<ReplayFile> = z.object({
  format: z.string(),
  version: z.int(),
  rules: z.object({
    mode: z.enum(MODE_IDS),
    speed: wholeNumber(1, MAX_SPEED),
    wrap: z.boolean(),
    pilot: z.enum(PILOT_NAMES),
    width: wholeNumber(1, CLASSIC_WIDTH),
    height: wholeNumber(1, CLASSIC_HEIGHT),
    length: wholeNumber(1, MAX_CELLS),
    growth: wholeNumber(1, MAX_CELLS),
    level: wholeNumber(1, 256),
  }),
  mazes: z
    .object({
      after: wholeNumber(0, 255),
      levels: z.array(z.array(z.string())).min(1).max(MAX_OWN_MAZES),
    })
    .optional(),
  seed: wholeNumber(0, 0xffffffff),
  start: z.string().optional(),
  presses: z.string(unlessMissing('must be a text such as "0:R 12:U"')),
  ticks: wholeNumber(0, MAX_REPLAY_TICKS),
  checksum: word,
  hash: word,
})
