// Every shipped level can be won, and its medals earned, by presses alone.
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { MODES } from "../../sim/headless/modes"
import { MazeMode } from "../../src/snake/modes/maze"
import { Input, Status } from "../../src/snake/rules/game"
import { Medal } from "../../src/snake/rules/umpire"
import { PROJECT_ROOT } from "../../tools/folders"
import { cellAfter, STEPS } from "../../tools/maze/grid"
import { readMazeFolder } from "../../tools/maze/read-mazes"
import { gameOf } from "../support/games"
import { clearLevel } from "../support/maze-planner"

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1)
const CAMPAIGNS = MODES.filter((mode) => mode instanceof MazeMode)

function medalFor(game, stretch) {
  const { status } = clearLevel(game, stretch)
  return status === Status.Milestone || status === Status.Won ? game.umpire.medal : Medal.None
}

it("there are sixteen mazes, and eight levels with portals", () => {
  expect(CAMPAIGNS.map(({ mazes }) => mazes.count)).toEqual([16, 8])
})

describe.each(CAMPAIGNS)("$name", ({ id, mazes }) => {
  const levels = Array.from({ length: mazes.count }, (_, level) => [mazes.name(level), level])

  it.each(levels)(
    "%s is cleared on every seed, and the shortest routes earn gold on 95% of them",
    (_, variant) => {
      const medals = SEEDS.map((seed) => medalFor(gameOf(id, { seed, variant })))
      expect(medals).not.toContain(Medal.None)
      expect(medals.filter((medal) => medal === Medal.Gold).length).toBeGreaterThanOrEqual(
        0.95 * SEEDS.length,
      )
    },
  )

  it.each(levels)(
    "%s earns silver for routes half as long again, and bronze for longer",
    (_, variant) => {
      const seeds = SEEDS.slice(0, 4)
      const medalOn = (seed, stretch) => medalFor(gameOf(id, { seed, variant }), stretch)
      const medals = seeds.map((seed) => medalOn(seed, 1.5))
      expect(medals).not.toContain(Medal.Gold)
      expect(medals).toContain(Medal.Silver)
      expect(seeds.some((seed) => medalOn(seed, 2.2) === Medal.Bronze)).toBe(true)
    },
  )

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
