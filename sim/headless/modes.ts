// The desktop's table of modes: the flags that each takes, and what is reported of it.
import { MAZES } from "../../src/generated/mazes"
import type { GameMode } from "../../src/snake/modes/game-mode"
import type { MazeMode } from "../../src/snake/modes/maze"
import { allModes, Mode } from "../../src/snake/modes/table"
import { type DuelGame, Losers, Opponent } from "../../src/snake/rules/duel"
import type { Game } from "../../src/snake/rules/game"
import type { MazeGame } from "../../src/snake/rules/maze"
import type { PackedMazes } from "../../src/snake/rules/packed-mazes"
import type { ScoreEntry, ScoreTable } from "../../src/snake/saves/score-table"
import type { Standings } from "../../src/snake/saves/standings"
import { type Point, snakeOf } from "./points"

/** With the shipped levels. */
export const MODES: GameMode[] = allModes(MAZES)

/** The modes as the command and its files name them. */
export const MODE_IDS: string[] = MODES.map(({ name }) => name.toLowerCase())

/** The flags of `run` that only some modes take. */
export const MODE_FLAGS = [
  "size",
  "length",
  "growth",
  "state",
  "level",
  "rival",
  "keys2",
  "player",
] as const

/** What a mode adds to the report of a game. */
export interface ModeReport {
  status?: "playing" | "over" | "won"
  level?: number
  lives?: number
  rivalSnake?: Point[]
  /** Of the round. */
  winner?: "player" | "rival" | "draw" | null
  /** The rounds that the player and the rival have won. */
  rounds?: [number, number]
}

export interface DesktopMode {
  flags: (typeof MODE_FLAGS)[number][]
  /** The flag with which a computer steers it, if the autopilot cannot. */
  pilotFlag: string
  /** Whether `run` plays one round of it. */
  runsOneRound?: boolean
  /** Why its edges cannot wrap, if they cannot. */
  whyWalled?: string
  /** How many levels or opponents it has, and what to say of a replay that names another. */
  variantCount?(mode: GameMode): number
  noSuchVariant?(variant: number): string
  report?(game: Game): ModeReport
  /** What `saves` adds about a saved game. */
  savedFacts?(game: Game): Record<string, number>
  /** What `saves` lists from its scoreboard's value. */
  listed(value: object): { scores?: ScoreEntry[]; duelMatchesWon?: number[] }
}

const FOR_POINTS: DesktopMode = {
  flags: [],
  pilotFlag: "--assist",
  listed: ({ entries }: ScoreTable) => ({ scores: entries }),
}

const levelAndLives = ({ level, lives }: MazeGame): Record<string, number> => ({
  level: level + 1,
  lives,
})

const CAMPAIGN: DesktopMode = {
  ...FOR_POINTS,
  flags: ["level"],
  variantCount: ({ mazes }: MazeMode) => mazes.count,
  noSuchVariant: (level) =>
    `there is no level ${level + 1}; pass the --mazes that it was recorded with`,
  report: levelAndLives,
  savedFacts: levelAndLives,
}

const DUEL: DesktopMode = {
  flags: ["rival", "keys2", "player"],
  pilotFlag: "--player",
  runsOneRound: true,
  whyWalled: "a duel always has walls",
  variantCount: () => Opponent.Friend + 1,
  noSuchVariant: () => "a duel's level is a rival's, from 1 to 3, or 4 for a friend",
  report: ({ rival, losers, wins, rivalWins }: DuelGame) => ({
    status: losers === Losers.Rival ? "won" : losers ? "over" : "playing",
    rivalSnake: snakeOf({ snake: rival }),
    winner: ([null, "rival", "player", "draw"] as const)[losers],
    rounds: [wins, rivalWins],
  }),
  listed: ({ matchesWon }: Standings) => ({ duelMatchesWon: matchesWon }),
}

const TABLE: Record<Mode, DesktopMode> = {
  [Mode.Classic]: { ...FOR_POINTS, flags: ["size", "length", "growth", "state"] },
  [Mode.Arcade]: FOR_POINTS,
  [Mode.Orchard]: FOR_POINTS,
  [Mode.Maze]: CAMPAIGN,
  [Mode.Portals]: CAMPAIGN,
  [Mode.Duel]: DUEL,
}

export function desktopModeOf(id: Mode): DesktopMode {
  return TABLE[id]
}

/** The levels of Maze, in a whole table of modes. */
export function mazesOf(modes: GameMode[]): PackedMazes {
  return (modes[Mode.Maze] as MazeMode).mazes
}
