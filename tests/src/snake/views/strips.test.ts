// Nothing that is written over a field hides what the player must see.
import { describe, expect, it } from "vitest"
import { Shade, shadeOf } from "../../../../hal/one-bit"
import { STRIP_HEIGHT_PX } from "../../../../src/engine/text"
import { Ink } from "../../../../src/generated/inks"
import { Mode } from "../../../../src/snake/modes/table"
import { blankDisplay } from "../../../support/display"
import { duelScene, moveBoth } from "../../../support/duels"
import { ALL_MODES, gameOf, putApple, scene, viewOf } from "../../../support/games"
import { inGame, toResults, underWay } from "../../../support/scenarios"

function shown(game, label = "") {
  const display = blankDisplay()
  const view = Object.assign(viewOf(game, display, 0), { label })
  view.paint()
  return {
    view,
    display,
    inkOf: (cell) => display.canvas.get(view.leftOf(cell) + 1, view.topOf(cell) + 1),
  }
}

it.each([...ALL_MODES, Mode.Duel])(
  "in mode %i, no strip hides the apple or the head at a start",
  (mode) => {
    for (let seed = 1; seed <= 150; seed++) {
      const game = gameOf(mode, { seed })
      const view = viewOf(game, blankDisplay(), 0)
      for (const cell of [game.goal(), game.snake.head].filter(Boolean)) {
        const belowPx = view.topOf(cell) - view.stripTop()
        expect(belowPx <= -view.cellPx || belowPx >= STRIP_HEIGHT_PX, `seed ${seed}`).toBe(true)
      }
    }
  },
)

describe("in Classic", () => {
  it("the apple shows over the score and the caption", () => {
    for (let cell = 0; cell < 3 * 38; cell++) {
      const game = putApple(
        Object.assign(gameOf(Mode.Classic), { score: 888 }),
        cell % 38,
        (cell / 38) | 0,
      )
      expect(shown(game, "AUTO").inkOf(game.apple)).toBe(Ink.Mint)
    }
  })

  it("coils that touch are apart in one bit, and only the head is solid", () => {
    const empty = "........"
    const { display } = shown(scene([empty, empty, empty, "abc.*...", "fed.....", "gh>....."]))
    const { palette } = display.screen.frame()
    const rows = Array.from({ length: 6 }, (_, y) =>
      Array.from({ length: 6 }, (_, x) =>
        shadeOf(palette, display.canvas.get(2 + x, 8 + y)) === Shade.Lit ? "#" : ".",
      ).join(""),
    )
    expect(rows).toEqual(["#####.", "....#.", "#####.", "#.....", "######", "....##"])
  })
})

it("a drawn round marks both crashes, and its strip leaves the lengths", () => {
  const game = moveBoth(duelScene(["abc...", "......", "ABC..."]), "U", " ")
  Object.assign(game, { losers: 3 })
  const { view, display } = shown(game)
  view.markCrash(false)
  const marks = [game.snake, game.rival].map((snake) =>
    display.canvas.get(view.leftOf(snake.target()) - 1, view.topOf(snake.target()) - 1),
  )
  expect(marks).toEqual([Ink.Red, Ink.Red])
  expect(view.stripTop()).toBeGreaterThan(5)
})

it("a replay marks its crash", async () => {
  const player = await toResults(await (await underWay("Classic")).waitFor("OutcomeScene"))
  const { game, view } = (await (await player.choose("Watch again")).wait(2500)).scene
  expect(player.inkAt(view.leftOf(game.snake.target()) - 1, view.topOf(game.snake.target()))).toBe(
    Ink.Red,
  )
})

it("Arcade's crown follows a first record", async () => {
  const player = await (await inGame("Arcade", { wraps: true })).cheat({}, 10, 7)
  const digitsFrom = (left) =>
    Array.from({ length: 55 }, (_, at) => player.inkAt(left + (at % 11), (at / 11) | 0) > 0)
  await (await player.tap("R")).wait(300)
  expect([player.game.score, digitsFrom(67)]).toEqual([1, digitsFrom(2)])
})
