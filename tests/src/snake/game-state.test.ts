import { describe, expect, it } from "vitest"
import { MODES } from "../../../sim/headless/modes"
import { snakeOf } from "../../../sim/headless/points"
import { UNSAVABLE } from "../../../src/engine/archive"
import { Dice } from "../../../src/engine/dice"
import { hashOf, loadGame, saveGame } from "../../../src/snake/game-state"
import { cellAt, SWALLOWED } from "../../../src/snake/rules/field"
import { Input, Status } from "../../../src/snake/rules/game"
import { PilotKind } from "../../../src/snake/rules/setup"
import { gameOnCycle } from "../../support/cycle"
import { ALL_MODES, gameOf, playOn, sessionOf } from "../../support/games"

describe("a saved game", () => {
  it.each(ALL_MODES)("of mode %i goes on exactly as the original, from any tick", async (mode) => {
    for (const wraps of [false, true]) {
      const session = sessionOf(gameOf(mode, { seed: 5, wraps, pilot: PilotKind.Assist }))
      let copy
      session.recorder = { record: (_, input) => copy?.input(input) }
      await playOn(session, 1500, (advanced) => {
        if (copy && advanced !== "new level") copy.tick()
        if (copy)
          expect([hashOf(copy), copy.field.freeCount]).toEqual([
            hashOf(session.game),
            session.game.field.freeCount,
          ])
        copy = loadGame(saveGame(session.game), MODES)
        expect(
          copy.field.cells.equals(session.game.field.cells.map((cell) => cell & ~SWALLOWED)),
        ).toBe(true)
      })
      expect(session.game.score).toBeGreaterThan(5)
    }
  })

  it("holds a board that is all but full", () => {
    const game = gameOnCycle(1139, 568)
    expect(snakeOf(loadGame(saveGame(game), MODES))).toEqual(snakeOf(game))
  })

  it.each(ALL_MODES)(
    "of mode %i is either refused or playable, whichever byte is changed",
    async (mode) => {
      const saved = saveGame(
        await playOn(sessionOf(gameOf(mode, { pilot: PilotKind.Assist })), 300),
      )
      let refused = 0
      for (let index = 0; index < saved.length; index++) {
        for (const value of [0, 1, 5, 255]) {
          const game = loadGame(Buffer.from(saved).fill(value, index, index + 1), MODES)
          if (!game) refused++
          else
            expect(
              snakeOf(await playOn(sessionOf(game), 40)).every(([x, y]) =>
                game.field.contains(cellAt(x, y)),
              ),
            ).toBe(true)
        }
      }
      expect(refused).toBeGreaterThan(40)
      expect(loadGame(saved.subarray(0, -1), MODES)).toBeUndefined()
    },
  )
})

it.each(MODES.map(({ name, id }) => [name, id]))("%s can be saved at every tick", (_, mode) => {
  const refused = []
  for (let seed = 1; seed <= 90; seed++) {
    const dice = new Dice(seed)
    const game = gameOf(mode, { seed: dice.state, speed: 1 + (seed % 9) })
    for (let tick = 0; tick < 1500 && game.status < Status.Over; tick++) {
      const direction = 1 + dice.below(4)
      if (game.status > Status.Playing) game.input(Input.Proceed)
      else if (game.snake.isSafeToward(direction) || !dice.below(20)) game.input(direction)
      if (game.status === Status.Playing) game.tick()
      if ([1, 2].some((version) => saveGame(game, version) === UNSAVABLE))
        refused.push([seed, tick])
    }
  }
  expect(refused).toEqual([])
})
