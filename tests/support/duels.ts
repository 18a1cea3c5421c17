// Duels for the tests and the benchmark.
import { snakeOf } from "../../sim/headless/points"
import { ALL_CELLS, bitOf, newBitboard, wordOf } from "../../src/snake/rules/bitboard"
import { Opponent } from "../../src/snake/rules/duel"
import { Rival } from "../../src/snake/pilots/rival"
import { Mode } from "../../src/snake/modes/table"
import { Cell, cellAt, STEP } from "../../src/snake/rules/field"
import { Input, Status } from "../../src/snake/rules/game"
import { gameOf, makeMove } from "./games"

export const RIVALS = [Opponent.Greedy, Opponent.Careful, Opponent.Territorial]

export const duelOf = (opponent, changes = {}) =>
  gameOf(Mode.Duel, { variant: opponent, ...changes })

export const rivalOf = (level) => (game, own, other) => new Rival(game, own, other, level)

/**
 * A duel in play, from a picture of the field's top left corner. The player is a, b, c... from its
 * tail to its head, and the rival A, B, C... An apple that is not drawn as * is far away.
 */
export function duelScene(rows, changes = {}) {
  const game = duelOf(Opponent.Friend)
  const marks = rows.flatMap((row, y) => [...row].map((mark, x) => [mark, cellAt(x, y)]))
  const cellsOf = (pattern) =>
    marks
      .filter(([mark]) => pattern.test(mark))
      .sort(([a], [b]) => a.localeCompare(b))
      .map(([, cell]) => cell)
  game.field.empty()
  game.open = newBitboard(ALL_CELLS)
  for (const [snake, cells] of [
    [game.snake, cellsOf(/[a-z]/)],
    [game.rival, cellsOf(/[A-Z]/)],
  ]) {
    snake.coil(cells[0])
    for (const cell of cells.slice(1)) {
      snake.heading = snake.aim = STEP.indexOf(cell - snake.head)
      snake.advance(snake.aim, cell, true)
    }
    for (const cell of cells) game.open[wordOf(cell)] ^= bitOf(cell)
  }
  ;[game.apple, game.secondApple] = [...cellsOf(/\*/), cellAt(17, 13), cellAt(16, 13)]
  for (const apple of [game.apple, game.secondApple]) game.field.put(apple, Cell.Apple)
  return Object.assign(game, { status: Status.Playing }, changes)
}

/** The corner that `duelScene` takes, without apples. */
export function duelPicture(game, width, height) {
  const rows = Array.from({ length: height }, () => Array(width).fill("."))
  for (const [snake, first] of [
    [game.snake, "a"],
    [game.rival, "A"],
  ])
    snakeOf({ snake }).forEach(
      ([x, y], index) => (rows[y][x] = String.fromCharCode(first.charCodeAt(0) + index)),
    )
  return rows.map((row) => row.join(""))
}

/** Each direction is a letter of "URDL", or left out. */
export function moveBoth(game, first = " ", second = " ") {
  game.input(" URDL".indexOf(first))
  if (second !== " ") game.input(Input.ForSecond + " URDL".indexOf(second))
  return makeMove(game)
}

/** Each player is made by a function of the game, its own snake and the other. */
export function playRound(game, makeFirst, makeSecond, untilMove = Infinity) {
  const first = makeFirst(game, game.snake, game.rival)
  const second = makeSecond(game, game.rival, game.snake)
  while (!game.losers && game.roundMoves < untilMove) {
    const inputs = [first.choose(), Input.ForSecond + second.choose()]
    for (const input of inputs) game.input(input)
    makeMove(game)
  }
  return game
}

export const SEEDED = { seed: 16, numRuns: 12 }
export const CELLS = Array.from({ length: 18 * 14 }, (_, index) =>
  cellAt(index % 18, (index / 18) | 0),
)
