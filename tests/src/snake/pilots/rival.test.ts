import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { Losers, Opponent, SUDDEN_DEATH_MOVE } from "../../../../src/snake/rules/duel"
import { Survey } from "../../../../src/snake/pilots/survey"
import { STEP } from "../../../../src/snake/rules/field"
import {
  CELLS,
  duelOf,
  duelScene,
  playRound,
  rivalOf,
  RIVALS,
  SEEDED,
} from "../../../support/duels"

const choiceOf = (level, game) => " URDL"[rivalOf(level)(game, game.rival, game.snake).choose()]
const underWay = (seed, moves) =>
  playRound(duelOf(Opponent.Friend, { seed }), rivalOf(1), rivalOf(2), moves)

describe("the rivals", () => {
  it("the first walks into a pocket for an apple, and the others do not", () => {
    const game = duelScene([".*.DCBA", "abc....", "..d....", "..e...."])
    game.snake.growthOwed = 9
    expect(RIVALS.map((level) => choiceOf(level, game))).toEqual(["L", "D", "D"])
  })

  it("the first meets a longer head, and the others turn away", () => {
    const game = duelScene(["", "", "abcd*CBA"])
    expect(RIVALS.map((level) => choiceOf(level, game) === "L")).toEqual([true, false, false])
  })

  it("the third shuts the player in, where the second goes for an apple", () => {
    const rows = ["abc.....", ".ABCDE..", ".....*.."]
    const losersAgainst = (level) =>
      playRound(duelScene(rows, { roundMoves: 299 }), rivalOf(1), rivalOf(level), 320).losers
    expect([1, 2].map(losersAgainst)).toEqual([Losers.Nobody, Losers.Player])
  })

  it("see neither queued turns nor the dice", () => {
    const check = (seed, moves, level, turn) => {
      const game = underWay(seed, moves)
      const choice = choiceOf(level, game)
      game.input(turn)
      game.dice.below(100)
      expect(choiceOf(level, game)).toBe(choice)
    }
    const range = (min, max) => fc.integer({ min, max })
    fc.assert(fc.property(fc.integer(), range(0, 80), range(0, 2), range(1, 4), check), SEEDED)
  })

  it("survey the same cells as two plain searches do", () => {
    const stepsFrom = (game, start, blocked) => {
      const steps = new Map([[start, 0]])
      for (const [cell, count] of steps)
        for (const next of STEP.slice(1).map((step) => cell + step))
          if (!steps.has(next) && !game.blocks(next) && next !== blocked) steps.set(next, count + 1)
      return steps
    }
    const check = (seed, moves) => {
      const game = Object.assign(underWay(seed, moves), { roundMoves: SUDDEN_DEATH_MOVE })
      const { snake, rival } = game
      const survey = new Survey(game, rival, snake)
      for (const exit of STEP.slice(1).map((step) => rival.head + step)) {
        // A snake with nowhere to go has lost, so what becomes of its head does not matter.
        if (game.blocks(exit) || stepsFrom(game, snake.head, exit).size === 1) continue
        const [own, other] = [stepsFrom(game, exit), stepsFrom(game, snake.head, exit)]
        const tie = rival.length > snake.length ? 0.5 : -0.5
        survey.begin(exit, true)
        while (survey.spread());
        const isNearer = (cell) => own.get(cell) + 1 < (other.get(cell) ?? Infinity) + tie
        const nearer = CELLS.filter(isNearer)
        expect(CELLS.filter((cell) => survey.owns(cell))).toEqual(nearer)
        expect(survey.ownedCount()).toBe(nearer.length)
      }
    }
    fc.assert(fc.property(fc.integer(), fc.integer({ min: 0, max: 200 }), check), {
      ...SEEDED,
      numRuns: 60,
    })
  })
})
