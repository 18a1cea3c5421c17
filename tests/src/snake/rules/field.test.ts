import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { pointOf, snakeOf } from "../../../../sim/headless/points"
import { Dice } from "../../../../src/engine/dice"
import { Mode } from "../../../../src/snake/modes/table"
import { Cell, cellAt, Field, REVERSE } from "../../../../src/snake/rules/field"
import { Status } from "../../../../src/snake/rules/game"
import { gameOf, play, putApple } from "../../../support/games"

/** Arcade's empty field, with the snake on (9, 7) and these pairs of portals. */
function withPortals(pairs, changes) {
  const game = putApple(gameOf(Mode.Arcade, changes), 0, 0)
  pairs.forEach((ends, pair) =>
    ends.forEach((end) => game.field.put(cellAt(...end), Cell.Portal + pair)),
  )
  return game
}

describe("a head that steps toward a portal", () => {
  it("comes out beyond its twin in that one move, and the tail follows", () => {
    const game = play(
      withPortals([
        [
          [11, 7],
          [3, 2],
        ],
      ]),
      "R,,",
    )
    expect(snakeOf(game)).toEqual([
      [9, 7],
      [10, 7],
      [4, 2],
      [5, 2],
    ])
    expect(snakeOf(play(game, ","))).toEqual([
      [4, 2],
      [5, 2],
      [6, 2],
      [7, 2],
    ])
  })

  it("goes on through a portal that lies beyond", () => {
    const game = play(
      withPortals([
        [
          [10, 7],
          [3, 2],
        ],
        [
          [4, 2],
          [6, 11],
        ],
      ]),
      "R",
    )
    expect(pointOf(game.snake.head)).toEqual([7, 11])
  })

  it.each([
    [false, Status.Over, [9, 7]],
    [true, Status.Playing, [0, 2]],
  ])("meets the edge beyond as usual, with wrapping %s", (wraps, status, head) => {
    const game = play(
      withPortals(
        [
          [
            [10, 7],
            [17, 2],
          ],
        ],
        { wraps },
      ),
      "R",
    )
    expect([game.status, pointOf(game.snake.head)]).toEqual([status, head])
  })
})

it("no step ends on a portal, and every step can be taken back", () => {
  const ends = fc.uniqueArray(fc.nat(19), { minLength: 8, maxLength: 8 })
  const property = fc.property(ends, fc.boolean(), (indexes, wraps) => {
    const field = new Field(5, 4, wraps)
    const cellOf = (index) => cellAt(index % 5, Math.floor(index / 5))
    indexes.forEach((index, end) => field.put(cellOf(index), Cell.Portal + (end >> 1)))
    for (const cell of [...Array(20).keys()].map(cellOf).filter((cell) => !field.cells[cell])) {
      for (const direction of [1, 2, 3, 4]) {
        const next = field.neighbor(cell, direction)
        expect(field.cells[next]).toBeLessThanOrEqual(wraps ? Cell.Free : Cell.Edge)
        expect(field.neighbor(next, REVERSE[direction])).toBe(cell)
      }
    }
    expect(field.freeCount).toBe(12)
  })
  fc.assert(property, { seed: 16 })
})

describe("food", () => {
  it("gives each roll of the dice a different free cell, and so is uniform", () => {
    const shape = fc.record({
      width: fc.integer({ min: 2, max: 38 }),
      height: fc.integer({ min: 2, max: 30 }),
      seed: fc.integer(),
      percent: fc.constantFrom(0, 5, 50, 97, 100),
    })
    const property = fc.property(shape, ({ width, height, seed, percent }) => {
      const [field, dice, free] = [new Field(width, height, false), new Dice(seed), []]
      for (let index = 0; index < width * height; index++) {
        const cell = cellAt(index % width, Math.floor(index / width))
        if (dice.below(100) < percent) field.put(cell, Cell.Body)
        else free.push(cell)
      }
      expect(free.map((_, roll) => field.pickFree({ below: () => roll }))).toEqual(free)
      if (free.length === 0) expect(field.pickFree(dice)).toBe(0)
    })
    fc.assert(property, { seed: 2 })
  })
})
