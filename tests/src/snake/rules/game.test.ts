import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { pointOf, snakeOf } from "../../../../sim/headless/points"
import { Mode } from "../../../../src/snake/modes/table"
import { Status } from "../../../../src/snake/rules/game"
import { gameOf, makeMove, picture, play, putApple, scene } from "../../../support/games"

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
