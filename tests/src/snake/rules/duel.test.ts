import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { MODES } from "../../../../sim/headless/modes"
import { pointOf, snakeOf } from "../../../../sim/headless/points"
import { bitOf, wordOf } from "../../../../src/snake/rules/bitboard"
import { Losers, Opponent, SUDDEN_DEATH_MOVE } from "../../../../src/snake/rules/duel"
import { hashOf, loadGame, saveGame } from "../../../../src/snake/game-state"
import { Mode } from "../../../../src/snake/modes/table"
import { Cell, cellAt, Direction } from "../../../../src/snake/rules/field"
import { Input, Status } from "../../../../src/snake/rules/game"
import { PilotKind } from "../../../../src/snake/rules/setup"
import {
  CELLS,
  duelOf,
  duelPicture,
  duelScene,
  moveBoth,
  playRound,
  rivalOf,
  RIVALS,
  SEEDED,
} from "../../../support/duels"
import { playOn } from "../../../support/games"

const sessionOf = (game, pilotLevel) => MODES[Mode.Duel].sessionOf(game, undefined, pilotLevel)
const underWay = (seed, moves) =>
  playRound(duelOf(Opponent.Friend, { seed }), rivalOf(1), rivalOf(2), moves)

describe("a round", () => {
  it("starts with two apples, and snakes of four that are each other's image under a half turn", () => {
    const game = duelOf(Opponent.Greedy)
    const turned = snakeOf(game).map(([x, y]) => [17 - x, 13 - y])
    expect([snakeOf({ snake: game.rival }), turned.length]).toEqual([turned, 4])
    expect(CELLS.filter((cell) => game.field.cells[cell] === Cell.Apple)).toHaveLength(2)
  })

  it("waits for either player, and not for a press into the neck", () => {
    const after = (input) => {
      const game = duelOf(Opponent.Friend)
      game.input(input)
      return Status[game.status]
    }
    const inputs = [
      Direction.Left,
      Input.ForSecond + Direction.Right,
      Direction.Up,
      Input.ForSecond + Direction.Left,
    ]
    expect(inputs.map(after)).toEqual(["Waiting", "Waiting", "Playing", "Playing"])
  })

  it.each([
    ["a wall", ["..cba", "ABC.."], "U", " ", Losers.Player],
    ["the other's body", ["abcd.", "ABC.."], " ", "U", Losers.Rival],
    ["the other's head, which becomes its neck", ["abc..", "ABC.."], " ", "U", Losers.Rival],
    ["two walls at once", ["cba..", "CBA.."], " ", " ", Losers.Both],
    ["one cell, for the shorter", ["abcd.CBA"], " ", " ", Losers.Rival],
    ["one cell, the other way", ["abc.DCBA"], " ", " ", Losers.Player],
    ["one cell, at equal lengths", ["abc.CBA"], " ", " ", Losers.Both],
    ["a swap, for the shorter", ["abcDCBA"], " ", " ", Losers.Player],
    ["a swap, at equal lengths", ["abcCBA"], " ", " ", Losers.Both],
    ["one cell that is a body, for both", ["ABC.", "abcd", "..fe"], "U", "D", Losers.Both],
  ])("is lost by %s, and nobody moves", (_, rows, first, second, losers) => {
    const game = moveBoth(duelScene(rows), first, second)
    expect([game.losers, game.moves]).toEqual([losers, 0])
    expect(duelPicture(game, rows[0].length, rows.length)).toEqual(rows)
  })

  it("gives two cells for an apple, and replaces it", () => {
    const game = duelScene(["abc*...", "ABC*..."])
    for (let move = 0; move < 2; move++) moveBoth(game)
    expect([duelPicture(game, 7, 2), game.score]).toEqual([["abcde..", "ABCDE.."], 1])
    expect(new Set([game.apple, game.secondApple, cellAt(3, 0), cellAt(3, 1)]).size).toBe(4)
  })

  it("makes the other's tail give way, and its growth wait", () => {
    const game = duelScene(["abcABC..."])
    game.rival.growthOwed = 2
    expect(duelPicture(moveBoth(game), 9, 1)).toEqual([".abcABC.."])
    expect([game.rival.growthOwed, game.field.cells[game.snake.head]]).toEqual([2, Cell.Body])
  })

  it("lets each follow the other's tail", () => {
    const game = moveBoth(duelScene(["abc", "CBA"]), "D", "U")
    expect([duelPicture(game, 3, 2), game.field.freeCount]).toEqual([["Cab", "BAc"], 252 - 8])
  })

  it("grows both and stops tails from move 300", () => {
    const onMove = (move, rows) => moveBoth(duelScene(rows, { roundMoves: move - 1 }))
    expect(duelPicture(onMove(299, ["abc.", "ABC."]), 4, 2)).toEqual([".abc", ".ABC"])
    expect(duelPicture(onMove(300, ["abc.", "ABC."]), 4, 2)).toEqual(["abcd", "ABCD"])
    expect([299, 300].map((move) => onMove(move, ["abcABC."]).losers)).toEqual([0, Losers.Player])
  })

  it("keeps the grid, the bitboard and the bodies in step, and always ends", () => {
    const check = (seed, moves) => {
      const game = underWay(seed, moves)
      const bodies = [game.snake, game.rival].flatMap((snake) => snakeOf({ snake })).sort()
      const closed = CELLS.filter((cell) => !(game.open[wordOf(cell)] & bitOf(cell)))
      expect(closed.map(pointOf).sort()).toEqual(bodies)
      expect(CELLS.filter((cell) => game.field.contentOf(cell) === Cell.Body)).toEqual(closed)
      expect(game.field.freeCount).toBe(CELLS.filter((cell) => !game.field.cells[cell]).length)
      expect(game.roundMoves).toBeLessThan(SUDDEN_DEATH_MOVE + CELLS.length / 2)
    }
    fc.assert(fc.property(fc.integer(), fc.integer({ min: 1, max: 600 }), check), SEEDED)
  })
})

describe("a match", () => {
  it.each([
    ["UUU", "LLL", "0-1 0-2 0-3", Status.Over],
    ["RUURR", "DDLDD", "1-0 1-0 1-1 2-1 3-1", Status.Won],
  ])(
    "goes to three rounds, and a draw counts for nobody (%#)",
    (firsts, seconds, scores, status) => {
      const game = duelOf(Opponent.Friend)
      const seen = []
      for (let round = 0; round < firsts.length; round++) {
        game.input(Input.Proceed)
        for (let move = 0; move < 20; move++) moveBoth(game, firsts[round], seconds[round])
        seen.push(`${game.wins}-${game.rivalWins}`)
      }
      game.input(Input.Proceed)
      expect([seen.join(" "), game.status]).toEqual([scores, status])
    },
  )

  it("saved at any tick goes on as the original does, however far the rivals had thought", async () => {
    const check = async (seed, opponent, ticks) => {
      const game = duelOf(opponent, { seed, pilot: PilotKind.Autopilot })
      const session = sessionOf(game, Opponent.Territorial)
      const thinkALittle = () => session.background(undefined, 40)
      await playOn(session, ticks, thinkALittle)
      const copy = loadGame(saveGame(game), MODES)
      await playOn(session, 400, thinkALittle)
      await playOn(sessionOf(copy, Opponent.Territorial), 400)
      expect(hashOf(copy)).toBe(hashOf(game))
    }
    const ticks = fc.integer({ min: 0, max: 1500 })
    await fc.assert(
      fc.asyncProperty(fc.integer(), fc.constantFrom(...RIVALS), ticks, check),
      SEEDED,
    )
  })

  it("with a byte of its save changed, is refused or plays on", async () => {
    const saved = saveGame(underWay(3, 60))
    let refused = 0
    for (let at = 1; at < saved.length; at++) {
      for (const byte of [0, 1, 3, 255]) {
        const game = loadGame(Buffer.from(saved).fill(byte, at, at + 1), MODES)
        if (!game) refused++
        else expect(loadGame(saveGame(await playOn(sessionOf(game), 40)), MODES)).toBeDefined()
      }
    }
    expect(refused).toBeGreaterThan(saved.length)
  })
})
