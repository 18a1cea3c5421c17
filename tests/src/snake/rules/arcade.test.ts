import { describe, expect, it } from "vitest"
import { pointOf } from "../../../../sim/headless/points"
import { Mode } from "../../../../src/snake/modes/table"
import { GRACE_MS } from "../../../../src/snake/rules/arcade"
import { Cell, Direction } from "../../../../src/snake/rules/field"
import { Status } from "../../../../src/snake/rules/game"
import { gameOf, makeMove, play, putApple } from "../../../support/games"

describe("Arcade", () => {
  const atTheWall = () => play(putApple(gameOf(Mode.Arcade), 0, 0), "R,,,,,,,")
  const tickFor = (game, ms) => Array.from({ length: ms / game.tickMs }, () => game.tick())

  it("gives a moment in which a turn still saves the snake", () => {
    const game = atTheWall()
    tickFor(game, GRACE_MS)
    expect([game.status, pointOf(game.snake.head)]).toEqual([Status.Playing, [17, 7]])
    expect(pointOf(play(game, "U").snake.head)).toEqual([17, 6])
  })

  it("ends once that moment has passed", () => {
    const game = atTheWall()
    tickFor(game, GRACE_MS + game.tickMs)
    expect(game.status).toBe(Status.Over)
  })

  it("lets a fatal turn be taken back, but never into the neck", () => {
    const game = play(atTheWall(), "U")
    game.input(Direction.Right)
    game.tick()
    expect(pointOf(play(game, "DU").snake.head)).toEqual([17, 5])
  })

  function withBonus() {
    const game = gameOf(Mode.Arcade, { wraps: true })
    for (let x = 10; x < 13; x++) play(putApple(game, x, 7), "R")
    return makeMove(putApple(game, 0, 0))
  }

  it("offers a bonus after a few apples, which counts down from 9 and goes", () => {
    const game = withBonus()
    const worth = []
    while (game.bonus) {
      worth.push(game.bonusPoints())
      makeMove(game)
    }
    expect([...new Set(worth)]).toEqual([9, 8, 7, 6, 5, 4, 3, 2, 1])
    expect([...game.field.cells]).not.toContain(Cell.Bonus)
  })

  it.each([
    [1, 9],
    [17, 5],
  ])("pays a bonus eaten after %i moves with %i points, and no growth", (moves, points) => {
    const game = withBonus()
    for (let move = 1; move < moves; move++) makeMove(game)
    game.field.clear(game.bonus)
    game.field.put((game.bonus = game.snake.target()), Cell.Bonus)
    expect([makeMove(game).score, game.snake.length + game.snake.growthOwed]).toEqual([
      3 + points,
      7,
    ])
  })
})
