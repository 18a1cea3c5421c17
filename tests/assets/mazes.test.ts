// Every shipped level can be won, and its medals earned, by presses alone.
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { MODES } from "../../sim/headless/modes"
import { MazeMode } from "../../src/snake/modes/maze"
import { Input, Status } from "../../src/snake/rules/game"
import { Plan } from "../../src/snake/rules/packed-mazes"
import { Medal } from "../../src/snake/saves/progress"
import { medalOf } from "../../src/snake/screens/medals"
import { PROJECT_ROOT } from "../../tools/folders"
import { cellAfter, STEPS } from "../../tools/maze/grid"
import { readMazeFolder } from "../../tools/maze/read-mazes"
import { gameOf } from "../support/games"
import { clearLevel } from "../support/maze-planner"

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
const CAMPAIGNS = MODES.filter((mode) => mode instanceof MazeMode)

function medalFor(game, idleMoves) {
  const { status } = clearLevel(game, idleMoves)
  return status === Status.Milestone || status === Status.Won ? medalOf(game) : Medal.None
}

it("there are sixteen mazes, and eight levels with portals", () => {
  expect(CAMPAIGNS.map(({ mazes }) => mazes.count)).toEqual([16, 8])
})

describe.each(CAMPAIGNS)("$name", ({ id, mazes }) => {
  const levels = Array.from({ length: mazes.count }, (_, level) => [mazes.name(level), level])

  it.each(levels)("%s is cleared on every seed, and earns gold on half of them", (_, variant) => {
    const medals = SEEDS.map((seed) => medalFor(gameOf(id, { seed, variant })))
    expect(medals).not.toContain(Medal.None)
    expect(medals.filter((medal) => medal === Medal.Gold).length).toBeGreaterThanOrEqual(
      SEEDS.length / 2,
    )
  })

  it.each(levels)("%s earns silver and bronze for a player who dawdles", (_, variant) => {
    const par = mazes.halfWord(variant, Plan.Par)
    const earns = (medal, idleMoves) =>
      SEEDS.some((seed) => medalFor(gameOf(id, { seed, variant }), idleMoves) === medal)
    expect([earns(Medal.Silver, par / 3), earns(Medal.Bronze, par)]).toEqual([true, true])
  })

  it("is won in one game, from its first level to its last", () => {
    const game = clearLevel(gameOf(id))
    while (game.status === Status.Milestone) {
      game.input(Input.Proceed)
      clearLevel(game)
    }
    expect([game.status, game.level]).toEqual([Status.Won, mazes.count - 1])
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
