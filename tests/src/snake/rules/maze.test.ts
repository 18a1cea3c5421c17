import { describe, expect, it } from "vitest"
import { pointOf, snakeOf } from "../../../../sim/headless/points"
import { MAZES } from "../../../../src/generated/mazes"
import { Mode } from "../../../../src/snake/modes/table"
import { BARREN, cellAt } from "../../../../src/snake/rules/field"
import { Input, Status } from "../../../../src/snake/rules/game"
import { Plan } from "../../../../src/snake/rules/packed-mazes"
import { gameOf, play, putApple } from "../../../support/games"

describe("Maze", () => {
  it("has 16 levels, with rising quotas", () => {
    const quotas = Array.from({ length: MAZES.count }, (_, level) => MAZES.byte(level, Plan.Quota))
    expect(quotas).toHaveLength(16)
    expect(quotas).toEqual(quotas.toSorted((a, b) => a - b))
  })

  it("costs a life for each crash, and keeps the apples eaten", () => {
    const game = play(putApple(gameOf(Mode.Maze), 4, 2), "R")
    const crash = () => play(putApple(game, 0, 13), "U,,,,")
    expect([crash().status, game.lives, game.applesLeft]).toEqual([Status.Setback, 2, 4])
    game.input(Input.Proceed)
    expect([game.status, snakeOf(game), game.applesLeft]).toEqual([Status.Waiting, [[3, 2]], 4])
    crash().input(Input.Proceed)
    expect([crash().status, game.lives]).toEqual([Status.Over, 0])
  })

  it.each([
    [0, Status.Milestone],
    [15, Status.Won],
  ])("stops when level %i's quota is eaten", (variant, status) => {
    const game = Object.assign(gameOf(Mode.Maze, { variant }), { applesLeft: 1 })
    expect(play(putApple(game, ...pointOf(game.snake.target())), "R").status).toBe(status)
    game.input(Input.Proceed)
    expect(game.level).toBe(Math.min(variant + 1, 15))
  })

  it("keeps barren cells barren after the snake has crossed them", () => {
    const game = putApple(gameOf(Mode.Maze), 0, 13)
    game.field.put(cellAt(4, 2), BARREN)
    play(game, "R,,,,,")
    expect(game.field.cells[cellAt(4, 2)]).toBe(BARREN)
    expect(game.field.freeCount).toBe(18 * 14 - 16 - 4 - 1 - 1)
  })
})
