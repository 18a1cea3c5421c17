import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { pointOf } from "../../../../sim/headless/points"
import { MAZES } from "../../../../src/generated/mazes"
import { PORTAL_MAZES } from "../../../../src/generated/portal-mazes"
import { Mode } from "../../../../src/snake/modes/table"
import { Assist } from "../../../../src/snake/pilots/assist"
import { Direction, REVERSE } from "../../../../src/snake/rules/field"
import { Status } from "../../../../src/snake/rules/game"
import { PilotKind } from "../../../../src/snake/rules/setup"
import {
  ALL_MODES,
  gameOf,
  makeMove,
  picture,
  playOn,
  playOut,
  scene,
  sessionOf,
} from "../../../support/games"

describe("the assist", () => {
  it("averages at least 50 points alone in Classic", () => {
    const scores = Array.from(
      { length: 200 },
      (_, seed) => playOut(gameOf(Mode.Classic, { seed: seed + 1, pilot: PilotKind.Assist })).score,
    )
    expect(scores.reduce((sum, score) => sum + score) / 200).toBeGreaterThanOrEqual(50)
  })

  it("never reverses, and never dies while a safe move exists, wherever a player left it", () => {
    const start = fc.record({
      mode: fc.constantFrom(...ALL_MODES),
      seed: fc.integer(),
      wraps: fc.boolean(),
      variant: fc.nat(15),
    })
    const property = fc.property(
      start,
      fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 150, maxLength: 150 }),
      ({ mode, ...changes }, presses) => {
        const game = gameOf(mode, {
          ...changes,
          variant: changes.variant % (mode === Mode.Portals ? 8 : 16),
          startLength: 60,
        })
        const assist = new Assist(game, mode >= Mode.Maze)
        for (const press of presses) {
          const safe = [1, 2, 3, 4].filter(
            (direction) =>
              direction !== REVERSE[game.snake.heading] && game.snake.isSafeToward(direction),
          )
          if (safe.length === 0 || game.status > Status.Playing) break
          assist.think()
          expect(safe).toContain(assist.choose())
          game.input(safe.includes(press) ? press : assist.choose())
          makeMove(game)
        }
      },
    )
    fc.assert(property, { seed: 8 })
  })

  it("gives way to a press, even one that only keeps straight on", () => {
    const game = scene(["...*...", ".ab>...", "......."], { pilot: PilotKind.Assist })
    const session = sessionOf(game)
    session.input(Direction.Right)
    session.tick()
    expect([picture(game)[1], game.piloted]).toEqual(["..ab>..", false])
    session.tick()
    expect([picture(game)[0], game.piloted]).toEqual(["...*^..", true])
  })

  it("takes the short way round the edge", () => {
    expect(new Assist(scene(["......", "^....*", "a....."], { wraps: true })).choose()).toBe(
      Direction.Left,
    )
  })

  it.each([5, 12, 14, 15])("finds its way to food in maze %i", async (variant) => {
    const game = await playOn(
      sessionOf(gameOf(Mode.Maze, { variant, pilot: PilotKind.Assist })),
      2500,
    )
    expect(game.score).toBeGreaterThanOrEqual(6)
  })
})

it.each([...Array(PORTAL_MAZES.count).keys()])(
  "the assist finds food through the portals of level %i",
  async (variant) => {
    let [eaten, jumps] = [0, 0]
    for (let seed = 1; seed <= 4; seed++) {
      const game = gameOf(Mode.Portals, { seed, variant, pilot: PilotKind.Assist })
      let before = pointOf(game.snake.head)
      await playOn(sessionOf(game), 1500, (advanced) => {
        const [x, y] = pointOf(game.snake.head)
        if (advanced === true && game.level === variant) {
          if (Math.abs(x - before[0]) + Math.abs(y - before[1]) > 1) jumps++
          if (game.snake.eaten && game.phase === 1) eaten++
        }
        before = [x, y]
      })
    }
    expect([eaten >= 20, jumps >= 2], `${eaten} apples, ${jumps} jumps`).toEqual([true, true])
  },
)

it.each([
  ["Maze", MAZES.count],
  ["Portals", PORTAL_MAZES.count],
])("the assist never circles on a level of %s", (name, levelCount) => {
  for (let variant = 0; variant < levelCount; variant++)
    for (let seed = 1; seed <= 10; seed++) {
      const setup = { seed, variant, wraps: seed % 2 === 0, pilot: PilotKind.Assist }
      const game = gameOf(Mode[name], setup)
      const session = sessionOf(game)
      session.consultPilot()
      while (game.status === Status.Playing && game.moves - game.mealMove < 500) session.tick()
      expect(game.status, JSON.stringify(setup)).not.toBe(Status.Playing)
    }
})

it("moves that the player steers do not make the assist reckless", () => {
  const game = gameOf(Mode.Arcade, { pilot: PilotKind.Assist })
  const { pilot } = sessionOf(game)
  game.moves = 500
  pilot.choose()
  expect(pilot.isStarving()).toBe(false)
})
