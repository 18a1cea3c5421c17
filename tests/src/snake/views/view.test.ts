// The invariant: after any frame, the screen equals a full repaint of the same state.
import { describe, expect, it } from "vitest"
import { pointOf } from "../../../../sim/headless/points"
import { parseSnapshot } from "../../../../sim/headless/snapshot"
import { inkAt, rgb565Of } from "../../../../sim/picture"
import { Dice } from "../../../../src/engine/dice"
import { Ink, USUAL_PALETTE } from "../../../../src/generated/inks"
import { Mode } from "../../../../src/snake/modes/table"
import { Cell, cellAt, Direction, SWALLOWED } from "../../../../src/snake/rules/field"
import { Status } from "../../../../src/snake/rules/game"
import { PilotKind } from "../../../../src/snake/rules/setup"
import { blankDisplay, sameBytes } from "../../../support/display"
import {
  ALL_MODES,
  gameOf,
  play,
  playOn,
  putApple,
  sessionOf,
  setupOf,
  viewOf,
} from "../../../support/games"
import { fromPause, inGame, underWay } from "../../../support/scenarios"

async function painted(game) {
  const display = blankDisplay()
  viewOf(game, display, 0).paint()
  await display.flush()
  return display.screen.frame()
}

async function playChecked(game, ticks, beforeTick = () => {}) {
  const [display, reference, session] = [blankDisplay(), blankDisplay(), sessionOf(game)]
  const view = viewOf(game, display, 0)
  view.paint()
  await playOn(session, ticks, async (advanced) => {
    if (advanced === "new level") view.paint()
    else if (advanced) view.update()
    else view.updateStatus()
    await display.flush()
    viewOf(game, reference, 0).paint()
    if (!sameBytes(display.screen.frame().inks, reference.canvas.bytes))
      throw new Error(`differs at move ${game.moves}, phase ${game.phase}`)
    beforeTick(session)
  })
  return game
}

describe("in play", () => {
  it.each(ALL_MODES)("mode %i, with random presses over the assist", async (mode) => {
    let eaten = 0
    for (let seed = 1; seed <= 8; seed++) {
      const dice = new Dice(seed)
      const size =
        mode === Mode.Classic && seed > 4 ? { width: 4 * seed - 15, height: seed - 3 } : {}
      const game = gameOf(mode, {
        seed,
        wraps: seed % 2 === 0,
        pilot: PilotKind.Assist,
        variant: mode === Mode.Portals ? seed - 1 : 2 * seed - 1,
        ...size,
      })
      eaten += (
        await playChecked(
          game,
          1200,
          (session) => dice.below(40) || session.input(1 + dice.below(4)),
        )
      ).score
    }
    expect(eaten).toBeGreaterThan(20)
  })

  it("through the end of an Arcade game, where the head chases the tail", async () => {
    const game = await playOn(
      sessionOf(gameOf(Mode.Arcade, { pilot: PilotKind.Autopilot })),
      26_000,
    )
    expect((await playChecked(game, 20_000)).status).toBe(Status.Won)
  })

  it.each([0, 8, 98, 198, 998])(
    "with the snake and the apples under a score of %i",
    async (score) => {
      const start = { snake: [[8, 1]], direction: [-1, 0], fruit: [6, 1], score }
      const game = parseSnapshot(
        "start",
        JSON.stringify(start),
        setupOf(Mode.Classic, { width: 9, height: 4, pilot: PilotKind.Assist }),
      )
      expect((await playChecked(game, 300)).score).toBeGreaterThan(score + 3)
    },
  )
})

describe("the display", () => {
  it("gives Classic the tutorial's look", async () => {
    const frame = await painted(play(putApple(gameOf(Mode.Classic), 37, 29), "R"))
    const colorAt = (x, y) => rgb565Of(USUAL_PALETTE, inkAt(frame, x, y))
    expect([colorAt(0, 0), colorAt(79, 63), colorAt(1, 1), colorAt(2, 2)]).toEqual([
      0xed40, 0xed40, 0x69c0, 0xffff,
    ])
    expect([colorAt(40, 32), colorAt(43, 33), colorAt(44, 32), colorAt(77, 61)]).toEqual([
      0xfd40, 0xffff, 0x69c0, 0x07f0,
    ])
  })

  it("glides Arcade's snake one pixel a tick", async () => {
    const game = play(putApple(gameOf(Mode.Arcade), 0, 0), "R,,,")
    const spans = []
    for (let tick = 0; tick < 6; tick++) {
      const frame = await painted(game)
      const xs = Array.from({ length: 72 }, (_, x) => x + 4).filter(
        (x) => inkAt(frame, x, 36) !== Ink.Grass,
      )
      spans.push([xs[0], xs.at(-1)])
      game.tick()
    }
    expect(spans).toEqual([0, 1, 2, 3, 4, 5].map((px) => [45 + px, 59 + px]))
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
