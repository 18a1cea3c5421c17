import { MAZES } from "../../src/generated/mazes"
import type { GameMode } from "../../src/snake/modes/game-mode"
import { allModes } from "../../src/snake/modes/table"

/** With the shipped levels. */
export const MODES: GameMode[] = allModes(MAZES)

/** The modes as the command and its files name them. */
export const MODE_IDS: string[] = MODES.map(({ name }) => name.toLowerCase())
