// Every shipped level can be won, and its medals earned, by presses alone.
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { MODES } from "../sim/headless/modes"
import { MazeMode } from "../src/snake/modes/maze"
import { Status } from "../src/snake/rules/game"
import { Plan } from "../src/snake/rules/mazes"
import { PROJECT_ROOT } from "../tools/folders"
import { cellAfter, STEPS } from "../tools/maze/grid"
import { readMazeFolder } from "../tools/maze/read-mazes"
import { gameOf } from "./support/games"
import { clearLevel } from "./support/maze-planner"

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
const CAMPAIGNS = MODES.filter((mode) => mode instanceof MazeMode)

describe.each(CAMPAIGNS)("$name", ({ id, mazes }) => {
  const levels = Array.from({ length: mazes.count }, (_, level) => [mazes.name(level), level])

  it.each(levels)("%s can be cleared within par, on most seeds", (_, firstLevel) => {
    const par = mazes.halfWord(firstLevel, Plan.Par)
    const moves = SEEDS.map((seed) => clearLevel(gameOf(id, { seed, firstLevel })))
      .filter(({ status }) => status === Status.LevelCleared || status === Status.Won)
      .map((game) => game.moves)
    expect(moves).toHaveLength(SEEDS.length)
    expect(moves.filter((count) => count <= par).length).toBeGreaterThanOrEqual(SEEDS.length / 2)
  })
})

it("no shipped portal leads into a wall", () => {
  for (const maze of readMazeFolder(join(PROJECT_ROOT, "assets/portal-mazes"))) {
    const asGround = { walls: maze.walls, portals: [] }
    for (const cell of maze.fertile)
      for (const step of STEPS.filter((step) => cellAfter(asGround, cell, step) !== undefined))
        expect(cellAfter(maze, cell, step), `${maze.name}, cell ${cell}`).toBeDefined()
  }
})
