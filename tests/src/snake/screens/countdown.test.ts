// No death is unfair, and it is always clear what is going on.
import { describe, expect, it } from "vitest"
import { pointOf } from "../../../../sim/headless/snapshot"
import { inkAt, rgb565Of } from "../../../../sim/picture"
import { TEXT_WIDTH_PX } from "../../../../src/engine/text"
import { Ink, SAFE_PALETTE } from "../../../../src/generated/inks"
import { Mode } from "../../../../src/snake/modes/table"
import { Cell, cellAt, Direction, SWALLOWED } from "../../../../src/snake/rules/field"
import { Status } from "../../../../src/snake/rules/game"
import { Plan } from "../../../../src/snake/rules/mazes"
import { Medal } from "../../../../src/snake/saves/progress"
import {
  afterPowerCycle,
  crashWith,
  fromPause,
  inGame,
  inMenu,
  toResults,
  underWay,
} from "../../../support/scenarios"

const SOLO_MODES = ["Classic", "Arcade", "Orchard", "Maze", "Portals"]

async function inLevel(level, options) {
  const player = await (await inMenu(options)).choose("Maze")
  player.scene.itemAt(level).choose()
  return player.wait(1)
}

/** Eats the level's last apple, after that many moves in all. */
async function clearLevel(player, moves) {
  const { snake } = player.game
  await player.cheat({ applesLeft: 1, moves: moves - 1 }, ...pointOf(snake.target()))
  return (await (await player.tap(" URDL"[snake.heading])).waitFor("OutcomeScene")).tap("A")
}

describe.each(SOLO_MODES)("after a pause in %s, the first move goes", (mode) => {
  const firstMove = async (player) => {
    const { moves } = player.game
    while (player.game.moves === moves) await player.wait(10)
    return player.game.snake.heading
  }

  it("the way last pressed in the countdown, whatever was queued before", async () => {
    expect(await firstMove(await (await underWay(mode)).tap("UBBUD"))).toBe(Direction.Down)
  })

  it("the way that is held from before it", async () => {
    const player = await (await (await underWay(mode)).tap("B")).hold("U")
    player.handheld.buttons.update(player.handheld.buttons.downMask | (1 << 6))
    expect(await firstMove(player)).toBe(Direction.Up)
  })
})

it("a first press into anything deadly is ignored, in every level", async () => {
  let deadly = 0
  for (let level = 0; level < 16; level++) {
    const player = await inLevel(level)
    const { game } = player
    for (const direction of [1, 2, 3, 4].filter((way) => !game.snake.isSafeToward(way))) {
      await (await player.tap(" URDL"[direction])).wait(500)
      expect([game.status, game.lives]).toEqual([Status.Waiting, 3])
      deadly++
    }
  }
  expect(deadly).toBeGreaterThan(6)
})

it("a held direction overrides the assist", async () => {
  const player = await inGame("Classic", { assist: true })
  await (await (await player.cheat({}, 19, 0)).hold("R")).wait(1000)
  expect([pointOf(player.game.snake.head), player.game.piloted]).toEqual([[29, 15], false])
  expect((await (await player.hold()).wait(200)).game.snake.heading).toBe(Direction.Up)
})

it.each(SOLO_MODES)(
  "in %s, nothing hides the head or the food as play is about to begin",
  async (mode) => {
    const expectInSight = ({ frame, game, scene }) => {
      const { view } = scene.play
      const food = [...game.field.cells.keys()].filter((cell) =>
        [Cell.Apple, Cell.Bonus].includes(game.field.cells[cell]),
      )
      const sidePx = view.leftOf(1)
      view.paint()
      for (const cell of [game.snake.head, ...food]) {
        for (let pixel = 0; pixel < sidePx * sidePx; pixel++) {
          const [x, y] = [
            view.leftOf(cell) + (pixel % sidePx),
            view.topOf(cell) + Math.floor(pixel / sidePx),
          ]
          expect(inkAt(frame, x, y)).toBe(scene.display.canvas.get(x, y))
        }
      }
    }
    const player = await inMenu({ assist: true })
    for (let start = 0; start < 40; start++) {
      await (await player.wait(start)).choose(mode)
      if (player.place === mode) await player.tap("A")
      expectInSight(player)
      await (await player.tap("R")).wait(300 + 30 * start)
      expectInSight(await player.tap("BB"))
      await fromPause(player, "Quit", "Yes")
    }
  },
)

it("the pause menu leaves the head in sight, which in Classic has its own ink", async () => {
  for (const way of "LR") {
    const player = await (await (await (await inGame("Classic")).tap(way)).wait(400)).tap("B")
    const [x, y] = pointOf(player.game.snake.head)
    expect(inkAt(player.frame, 2 * x + 2, 2 * y + 2)).toBe(Ink.White)
  }
})

it("the colour-blind palette has a blue snake and orange food in every mode", () => {
  const isBlue = (ink) => SAFE_PALETTE[3 * ink + 2] > SAFE_PALETTE[3 * ink]
  expect([Ink.Gold, Ink.Lime, Ink.Mint, Ink.Red].map(isBlue)).toEqual([true, true, false, false])
  expect(rgb565Of(SAFE_PALETTE, Ink.Mint)).toBe(rgb565Of(SAFE_PALETTE, Ink.Red))
})

describe("a menu", () => {
  it("explains each entry in a line that fits", async () => {
    const { scene } = await inMenu()
    for (const { label, hint } of scene.items)
      expect(hint && scene.display.textWidth(hint), label).toBeLessThanOrEqual(TEXT_WIDTH_PX)
  })

  it("flips a toggle once for a held button, and writes once on leaving", async () => {
    const player = await (await inMenu()).choose("Options")
    const written = []
    player.storage.write = async (key) => written.push(key)
    await (await (await player.hold("R")).wait(5000)).hold()
    const speed = player.scene.items[0].value()
    for (const ms of [300, 400, 500])
      await (await (await (await player.tap("D")).hold("R")).wait(ms)).hold()
    expect([speed === "6", written]).toEqual([false, []])
    expect(player.scene.items.slice(1, 4).map(({ value }) => value())).toEqual([
      "Wrap",
      "On",
      "Off",
    ])
    await (await (await player.tap("B")).choose("Options")).tap("B")
    expect(written).toEqual(["options", "console"])
  })

  it("of results shows every row, and is not skipped by a double tap", async () => {
    const player = await inGame("Classic", { assist: true })
    player.scene.play.session.dismissPilot()
    await crashWith(player, 5)
    await (await (await player.tap("A")).wait(150)).tap("A")
    expect(player.texts()).toEqual(
      expect.arrayContaining([...player.labels, "Sign no. 1: AAA", "Time 0:01  Assist on"]),
    )
  })
})

describe("a meal", () => {
  it("leaves a bulge until the tail has passed", async () => {
    const player = await (await inGame("Arcade", { wraps: true })).cheat({}, 10, 7)
    const hasBulge = () => Boolean(player.game.field.cells[cellAt(10, 7)] & SWALLOWED)
    await (await player.tap("R")).wait(300)
    expect(hasBulge()).toBe(true)
    await player.wait(400)
    expect(hasBulge()).toBe(false)
  })

  it("shows the points of a bonus", async () => {
    const player = await underWay("Arcade", { wraps: true })
    const bonus = player.game.snake.target()
    player.game.field.put(bonus, Cell.Bonus)
    await player.cheat({ bonus, bonusMovesLeft: 30 })
    expect((await player.wait(200)).texts()).toContain("+8")
  })

  it.each(["Classic", "Arcade"])(
    "that beats the best of %s is announced as it happens",
    async (mode) => {
      const player = await underWay(mode, { wraps: true })
      await player.cheat({ score: 7 })
      await (await fromPause(player, "Restart", "Yes")).tap("R")
      for (const isBest of [false, true]) {
        await player.cheat(
          { score: isBest ? 7 : 6 },
          ...pointOf(player.game.field.neighbor(player.game.snake.head, Direction.Right)),
        )
        expect((await player.wait(150)).texts().includes("BEST!")).toBe(isBest)
      }
    },
  )
})

describe("Maze", () => {
  it("says what to do, why a level is locked, and whether a life or the game is lost", async () => {
    const player = await (await (await inMenu()).choose("Maze")).tap("D")
    expect(player.texts()).toContain("Clear level 1 first")
    expect((await player.tap("UA")).texts().at(-1)).toMatch(/Eat 5 apples$/)
    for (const outcome of ["Life lost: 2 left", "Life lost: 1 left", "No lives left"]) {
      expect((await (await player.tap("U")).waitFor("OutcomeScene")).texts()).toContain(outcome)
      await player.tap("A")
    }
  })

  it.each([
    [1, 0, {}, Medal.Gold],
    [1, 1, {}, Medal.Silver],
    [1.5, 0, {}, Medal.Silver],
    [1.5, 1, {}, Medal.Bronze],
    [1, 0, { assist: true }, Medal.Bronze],
  ])(
    "gives %d times par plus %i moves, with %j, medal %i, and keeps the best",
    async (pars, extra, options, medal) => {
      let player = await inLevel(0, options)
      const { mazes } = player.modes[Mode.Maze]
      await clearLevel(player, Math.floor(pars * mazes.halfWord(0, Plan.Par)) + extra)
      expect(player.place).toMatch(Medal[medal])
      player = await (await (await afterPowerCycle(player)).choose("Maze")).tap("UA")
      player = await afterPowerCycle(await clearLevel(player, 9999))
      expect(player.record("progress").medal(mazes, 0)).toBe(medal)
    },
  )

  it("has an ending after level 16", async () => {
    const player = await (await clearLevel(await inLevel(15), 1)).tap("A")
    expect([player.place, player.texts()[4]]).toEqual(["The end", "Golds: 1 of 16"])
    expect((await toResults(player)).place).toBe("You win!")
  })
})
