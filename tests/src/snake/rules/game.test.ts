import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { parseSnapshot, pointOf, snakeOf } from "../../../../sim/headless/snapshot"
import { Dice } from "../../../../src/engine/dice"
import { Cell, cellAt, Field } from "../../../../src/snake/rules/field"
import { Status } from "../../../../src/snake/rules/game"
import { Mode } from "../../../../src/snake/modes/table"
import {
  gameOf,
  makeMove,
  picture,
  play,
  putApple,
  settingsOf,
  scene,
} from "../../../support/games"

describe("Classic", () => {
  it("waits coiled on (19, 15), then unrolls to length 4", () => {
    const game = putApple(gameOf(Mode.Classic), 0, 0)
    expect(snakeOf(play(game, ",,"))).toEqual([[19, 15]])
    expect([game.status, game.moves]).toEqual([Status.Waiting, 0])
    expect(snakeOf(play(game, "L,,,"))).toEqual([
      [18, 15],
      [17, 15],
      [16, 15],
      [15, 15],
    ])
  })

  it("moves without growing", () => {
    expect(picture(play(scene(["ab>..", "....*"]), ""))).toEqual([".ab>.", "....*"])
  })

  it("holds the tail on the move that eats and on the next", () => {
    const game = putApple(play(scene(["ab>*....", "........"]), ""), 0, 1)
    expect([picture(game)[0], game.score]).toEqual(["abc>....", 1])
    expect(picture(play(game, ""))[0]).toBe("abcd>...")
    expect(picture(play(game, ""))[0]).toBe(".abcd>..")
  })

  it("lets the head take the tail's tip, and the growth wait", () => {
    const game = scene(["ab..", "<c.*", "...."])
    game.snake.growthOwed = 1
    expect(picture(play(game, "U"))).toEqual(["^a..", "cb.*", "...."])
    expect(game.snake.growthOwed).toBe(1)
  })

  it.each([
    ["a wall", ["..ab>", "*...."], ""],
    ["itself", ["abc..", ".<d.*"], "U"],
  ])("ends where it was on hitting %s", (_, rows, keys) => {
    const game = play(scene(rows), keys)
    expect([game.status, game.moves, picture(game)]).toEqual([Status.Over, 0, rows])
  })

  it("wins on a full board", () => {
    const game = play(scene(["ab", "*v"]), "L")
    expect([game.status, picture(game)]).toEqual([Status.Won, ["ab", "<c"]])
  })

  it("wraps around when asked to", () => {
    expect(picture(play(scene([".ab>", "..*."], { wraps: true }), ",U"))).toEqual(["b..a", "^.*."])
  })

  it.each([
    ["two turns apply one a move", "DL,", [2, 2]],
    ["a third is dropped", "DLU,,", [1, 2]],
    ["a reversal is dropped", "L,", [5, 1]],
    ["a repeat of the heading takes no place in the queue", "RDL,", [2, 2]],
    ["a reversal of the queued turn is dropped", "DU,", [3, 3]],
  ])("%s", (_, keys, head) => {
    const game = play(scene([".......", ".ab>...", ".......", "......*"]), keys)
    expect(pointOf(game.snake.head)).toEqual(head)
  })
})

describe("against a naive snake", () => {
  const STEPS = { U: [0, -1], R: [1, 0], D: [0, 1], L: [-1, 0] }
  const same = (a, b) => a[0] === b[0] && a[1] === b[1]

  function naiveMove(naive, presses, apple, { width, height, wraps, growth }) {
    for (const step of [...presses].map((letter) => STEPS[letter])) {
      const last = naive.turns.at(-1) ?? naive.heading
      if (naive.turns.length < 2 && (!last || last[0] * step[0] + last[1] * step[1] === 0))
        naive.turns.push(step)
    }
    naive.heading = naive.turns.shift() ?? naive.heading
    if (!naive.heading) return
    let next = naive.body.at(-1).map((value, axis) => value + naive.heading[axis])
    if (wraps) next = [(next[0] + width) % width, (next[1] + height) % height]
    if (
      next[0] < 0 ||
      next[1] < 0 ||
      next[0] >= width ||
      next[1] >= height ||
      naive.body.slice(1).some((cell) => same(cell, next))
    ) {
      naive.status = Status.Over
      return
    }
    if (same(next, apple)) [naive.score, naive.owed] = [naive.score + 1, naive.owed + growth]
    if (naive.owed > 0 && !same(next, naive.body[0])) naive.owed--
    else naive.body.shift()
    naive.body.push(next)
    naive.status = naive.body.length === width * height ? Status.Won : Status.Playing
  }

  it("agrees move by move", () => {
    const side = fc.integer({ min: 2, max: 7 })
    const rules = fc.record({
      seed: fc.integer(),
      width: side,
      height: side,
      wraps: fc.boolean(),
      growth: fc.integer({ min: 1, max: 3 }),
      startLength: fc.integer({ min: 1, max: 4 }),
    })
    const moves = fc.array(fc.stringMatching(/^[URDL]{0,3}$/), { minLength: 60, maxLength: 60 })
    const property = fc.property(rules, moves, (changes, items) => {
      const game = gameOf(Mode.Classic, changes)
      const naive = {
        body: [[changes.width >> 1, changes.height >> 1]],
        turns: [],
        owed: changes.startLength - 1,
        score: 0,
        status: Status.Waiting,
      }
      for (const presses of items) {
        naiveMove(naive, presses, pointOf(game.apple), changes)
        play(game, presses)
        expect([snakeOf(game), game.score, game.status]).toEqual([
          naive.body,
          naive.score,
          naive.status,
        ])
        if (game.status > Status.Playing) break
        expect(naive.body).not.toContainEqual(pointOf(game.apple))
        expect(game.field.freeCount).toBe(changes.width * changes.height - naive.body.length - 1)
      }
    })
    fc.assert(property, { seed: 1, numRuns: 500 })
  })

  it("keeps its shape as the ring goes round", () => {
    const game = scene(["ab.*", ".v.."])
    for (let lap = 0; lap < 1000; lap++) play(game, "L,U,R,D")
    expect(picture(makeMove(play(game, "R")))).toEqual(["...*", ".ab>"])
  })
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

  it("has dice that are fair from the first roll of neighbouring seeds", () => {
    const counts = Array(10).fill(0)
    for (let seed = 0; seed < 10_000; seed++) counts[new Dice(seed).below(10)]++
    for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(120)
  })
})

describe("a snapshot", () => {
  const sound = {
    snake: [
      [10, 15],
      [11, 15],
      [12, 15],
    ],
    direction: [1, 0],
    fruit: [10, 10],
    score: 7,
  }
  const load = (text) => parseSnapshot("s.json", text, settingsOf(Mode.Classic))

  it("loads in play, with no growth owed", () => {
    const game = play(load(JSON.stringify(sound)), "")
    expect([snakeOf(game), game.score]).toEqual([
      [
        [11, 15],
        [12, 15],
        [13, 15],
      ],
      7,
    ])
  })

  it.each([
    [{ snake: [] }, "the snake is empty"],
    [{ snake: "long" }, "must be a list"],
    [
      {
        snake: [
          [1, 1],
          [3, 1],
        ],
      },
      "not connected between [1,1] and [3,1]",
    ],
    [
      {
        snake: [
          [37, 1],
          [38, 1],
        ],
      },
      "outside the 38x30 field",
    ],
    [
      {
        snake: [
          [1, 1],
          [2, 1],
          [1, 1],
        ],
      },
      "overlaps itself at [1,1]",
    ],
    [{ snake: [[1.5, 1]] }, "two whole numbers"],
    [{ direction: [1, 1] }, "unit step"],
    [{ direction: [-1, 0] }, "into the snake's neck"],
    [{ fruit: [11, 15] }, "is on the snake"],
    [{ fruit: [-1, 0] }, "the fruit at [-1,0] is outside"],
    [{ score: -1 }, '"score" must be'],
  ])("refuses %j", (change, cause) => {
    expect(() => load(JSON.stringify({ ...sound, ...change }))).toThrow(cause)
  })

  it("names the file and the line", () => {
    expect(() => load('{\n"snake": [[1,1]],\n"direction": [0,0]}')).toThrow(/^s\.json:3: /)
    expect(() => load('{\n"snake": [[1,1]],\n"direction": oops\n}')).toThrow(
      /^s\.json:3: not valid JSON/,
    )
  })
})
