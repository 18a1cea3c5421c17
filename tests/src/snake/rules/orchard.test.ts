import { describe, expect, it } from "vitest"
import { pointOf } from "../../../../sim/headless/points"
import { Mode } from "../../../../src/snake/modes/table"
import { Cell } from "../../../../src/snake/rules/field"
import { BLINK_MS, SPEED_UP_INTERVAL_MS } from "../../../../src/snake/rules/orchard"
import { gameOf, makeMove, play } from "../../../support/games"

describe("Orchard", () => {
  /** Goes round one row for ever, and reports what each move shows. */
  function watch(speed, seconds) {
    const game = play(gameOf(Mode.Orchard, { wraps: true, speed, seed: 3, growth: 0 }), "R")
    const moves = []
    while (game.elapsedMs < 1000 * seconds) {
      moves.push({
        ms: game.elapsedMs,
        tickMs: game.tickMs,
        looks: new Map(game.apples.filter(Boolean).map((cell) => [cell, game.field.cells[cell]])),
      })
      makeMove(game)
    }
    return moves
  }

  it("grows several apples, each of which blinks and then spoils", () => {
    const moves = watch(5, 60)
    expect(Math.max(...moves.map(({ looks }) => looks.size))).toBeGreaterThanOrEqual(4)
    const lives = moves.flatMap(({ looks, ms }, index) =>
      [...looks.keys()]
        .filter((cell) => pointOf(cell)[1] !== 7 && moves[index + 1]?.looks.has(cell) === false)
        .map((cell) => {
          const since = moves.slice(
            moves.findLastIndex((move, at) => at < index && !move.looks.has(cell)) + 1,
            index + 1,
          )
          return {
            lifeMs: ms - since[0].ms,
            dimMs: since
              .filter((move) => move.looks.get(cell) === Cell.Spoiling)
              .map((move) => ms - move.ms),
          }
        }),
    )
    expect(new Set(lives.map(({ lifeMs }) => lifeMs)).size).toBeGreaterThan(8)
    for (const { dimMs } of lives) {
      expect(dimMs.length).toBeGreaterThan(3)
      expect(Math.max(...dimMs)).toBeLessThan(BLINK_MS)
    }
  })

  it("speeds up at regular intervals, as far as 25 moves a second", () => {
    const moves = watch(7, 90)
    const changes = moves.filter(
      (move, index) => index === 0 || move.tickMs !== moves[index - 1].tickMs,
    )
    expect(
      changes.map(({ ms, tickMs }) => [Math.floor(ms / SPEED_UP_INTERVAL_MS), 4 * tickMs]),
    ).toEqual([
      [0, 64],
      [1, 52],
      [2, 40],
    ])
  })
})
