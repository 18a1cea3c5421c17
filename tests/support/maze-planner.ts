// Plans a good player's way through a maze. It sees what a player sees, and not the dice.
//
// A board is `{ next(cell, direction), growth }`, where `next` is 0 for a wall. A snake is
// `{ cells, heading, owed }`, tail first. Directions are 1 to 4, clockwise.

import { Cell } from "../../src/snake/rules/field"
import { Input, Status } from "../../src/snake/rules/game"

const DIRECTIONS = [1, 2, 3, 4]
const MAX_MOVES = 5000

/**
 * Presses directions until the level is cleared or the game is over, and returns the game. It
 * wanders so that its routes are `stretch` times as long as they need be.
 */
export function clearLevel(game, stretch = 1) {
  const firstMove = game.moves
  let [apple, neededMoves] = [0, 0]
  const isInPlay = () => game.status <= Status.Playing
  while (game.status < Status.Milestone && game.moves - firstMove < MAX_MOVES) {
    if (!isInPlay()) game.input(Input.Proceed)
    const view = [boardOf(game), snakeOf(game), game.apple]
    let route = planMoves(...view)
    if (game.apple !== apple) neededMoves += route.length
    apple = game.apple
    if (stretch > 1 && game.moves - firstMove + route.length < stretch * neededMoves)
      route = wander(...view)
    for (const direction of route) {
      game.input(direction)
      for (let tick = 0; tick < game.ticksPerMove && isInPlay(); tick++) game.tick()
    }
  }
  return game
}

function boardOf({ field, setup }) {
  const next = (cell, direction) => {
    const target = field.neighbor(cell, direction)
    return field.contentOf(target) > Cell.Body ? 0 : target
  }
  return { next, growth: setup.growth }
}

function snakeOf({ snake, field }) {
  const cells = [snake.tail]
  while (cells.length < snake.length)
    cells.push(field.neighbor(cells.at(-1), snake.stepAfter(cells.length - 1)))
  return { cells, heading: snake.heading, owed: snake.growthOwed }
}

/** The shortest way to the apple that leaves a way on or, failing that, one move that buys time. */
function planMoves(board, snake, apple) {
  for (const after of explore(board, snake, apple))
    if (after.cells.at(-1) === apple && canFollowItself(board, after))
      return directionsTo(after, snake)
  return wander(board, snake, apple)
}

function wander(board, snake, apple) {
  const moves = movesOf(board, snake, apple)
  const safe = moves.filter((after) => canFollowItself(board, after))
  // Taking turns among the safe moves keeps it from circling for ever.
  const move = safe[snake.cells.reduce((sum, cell) => sum + cell) % safe.length] ?? moves[0]
  return [move?.heading ?? snake.heading]
}

/** Once the head is back on the snake's own track, it can follow that for ever. */
function canFollowItself(board, snake) {
  for (const { cells } of explore(board, snake, 0))
    if (snake.cells.includes(cells.at(-1))) return true
  return false
}

/** Nearest first: the first snake to enter each cell from each side. */
function* explore(board, start, apple) {
  const queue = [start]
  const seen = new Set()
  for (const snake of queue) {
    for (const after of movesOf(board, snake, apple)) {
      const head = after.cells.at(-1)
      if (seen.has(8 * head + after.heading)) continue
      seen.add(8 * head + after.heading)
      yield after
      if (head !== apple) queue.push(after)
    }
  }
}

function movesOf(board, snake, apple) {
  const { cells } = snake
  return DIRECTIONS.flatMap((heading) => {
    const head = board.next(cells.at(-1), heading)
    if (Math.abs(heading - snake.heading) === 2 || !head || cells.includes(head, 1)) return []
    const owed = snake.owed + (head === apple ? board.growth : 0)
    const grows = owed > 0 && head !== cells[0]
    return {
      cells: [...cells.slice(grows ? 0 : 1), head],
      heading,
      owed: owed - grows,
      before: snake,
    }
  })
}

function directionsTo(snake, start) {
  return snake === start ? [] : [...directionsTo(snake.before, start), snake.heading]
}
