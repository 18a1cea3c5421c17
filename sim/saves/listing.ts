// What `ouroboros saves --json` prints.
import { SavedEscape } from "../../src/castle/saved-escape"
import type { Described } from "../../src/engine/archive"
import { LiveRecord, type SavedRecord, Trouble, ValueRecord } from "../../src/engine/saved-record"
import { MazeMode } from "../../src/snake/modes/maze"
import { Medal } from "../../src/snake/rules/umpire"
import { Options } from "../../src/snake/saves/options"
import { Progress } from "../../src/snake/saves/progress"
import { SavedGame } from "../../src/snake/saves/saved-game"
import type { ScoreEntry } from "../../src/snake/saves/score-table"
import { recordOf } from "../../tools/saves/record-keys"
import { desktopModeOf, MODE_IDS, MODES } from "../headless/modes"
import type { Saves } from "./load-saves"

type Facts = Record<string, string | number | boolean>

export interface Listing {
  /** By mode, best first. */
  scores: Record<string, (Omit<ScoreEntry, "wraps"> & { wrap: boolean })[]>
  medals: { mode: string; level: number; name: string; medal: string }[]
  /** The matches won against each of Duel's rivals, from level 1. */
  duelMatchesWon: number[]
  options: Facts
  savedGames: Facts[]
  /** The keys of what this release cannot read: a newer release's records, and other games'. */
  otherRecords: string[]
}

export function listingOf({ settings, records }: Saves): Listing {
  const readable = records.filter(({ trouble }) => trouble === Trouble.None)
  const stored = readable.filter(({ data }) => data.length > 0)
  const keys = new Set([...settings.keys()].map(recordOf))
  const listed = MODES.map(({ id, scoreboard }) => {
    const record = stored.find(({ key }) => key === scoreboard.key)
    return record instanceof ValueRecord ? desktopModeOf(id).listed(record.read()) : {}
  })
  return {
    scores: Object.fromEntries(
      listed.map(({ scores = [] }, id) => [
        MODE_IDS[id],
        scores.map(({ wraps, ...entry }) => ({ ...entry, wrap: wraps })),
      ]),
    ),
    medals: stored.filter((record) => record instanceof Progress).flatMap(medalsIn),
    duelMatchesWon: listed.flatMap(({ duelMatchesWon = [] }) => duelMatchesWon),
    options: Object.assign(
      {},
      ...readable.filter((record) => record instanceof LiveRecord).map(optionsIn),
    ),
    savedGames: stored.flatMap(savedGameIn),
    otherRecords: [...keys].filter((key) => !readable.some((record) => record.key === key)).sort(),
  }
}

function medalsIn(progress: Progress): Listing["medals"] {
  return MODES.filter((mode) => mode instanceof MazeMode).flatMap(({ id, mazes }) =>
    Array.from({ length: mazes.count }, (_, level) => ({
      mode: MODE_IDS[id],
      level: level + 1,
      name: mazes.name(level),
      medal: Medal[progress.medal(mazes, level)].toLowerCase(),
    })).filter(({ medal }) => medal !== "none"),
  )
}

function optionsIn({ value }: LiveRecord<Described>): Facts {
  if (!(value instanceof Options)) return { ...(value as object) }
  const { speed, wraps, assist, initials } = value
  return { speed, wrap: wraps, assist, initials }
}

function savedGameIn(record: SavedRecord): Facts[] {
  if (record instanceof SavedGame) return [{ game: "snake", ...snakeIn(record) }]
  return record instanceof SavedEscape ? [{ game: "castle", ...escapeIn(record) }] : []
}

function snakeIn(record: SavedGame): Facts {
  const game = record.unpackGame()
  if (!game || game.isOrphan) return { ownLevel: true }
  const { setup, score, snake } = game
  const more = desktopModeOf(setup.mode).savedFacts?.(game)
  return { mode: MODE_IDS[setup.mode], score, length: snake.length, ...more }
}

function escapeIn(record: SavedEscape): Facts {
  const escape = record.unpackEscape()
  if (!escape) return { ownLevel: true }
  return { castle: record.summary, steps: escape.steps, clues: escape.foundCount }
}
