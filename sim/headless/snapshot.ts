// The JSON views of a game: the snapshot that `run --state` reads, and the report that it prints.
import { createHash } from "node:crypto"
import { Cell, cellAt, COLUMN_MASK, Direction, ROW_SHIFT } from "../../src/snake/rules/field"
import { Game, Status } from "../../src/snake/rules/game"
import type { MazeGame } from "../../src/snake/rules/maze"
import { Mode, MODE_NAMES, type Rules } from "../../src/snake/rules/rules"
import { isObject, lineOfKey, parseJson } from "../../tools/files"
import { errorAt } from "../../tools/input-error"
import { type Frame, pictureOf } from "../picture"

export type Point = [x: number, y: number]

/** From Direction.Up on. */
const UNIT_STEPS: Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
]
const MAX_SCORE = 999_999

/** A Classic game in play, from a snapshot's text. Each fault has its own message. */
export function parseSnapshot(file: string, text: string, rules: Rules): Game {
  const snapshot = parseJson(file, text)
  if (!isObject(snapshot))
    throw errorAt(file, 1, "a snapshot is an object with snake, direction, fruit and score")
  const fail = (key: string, cause: string): Error => errorAt(file, lineOfKey(text, key), cause)
  const game = new Game(rules)
  const cellOf = (key: string, name: string, value: unknown): number => {
    if (!isPoint(value)) throw fail(key, `${name} must be two whole numbers, [x, y]`)
    if (value[0] < 0 || value[1] < 0 || value[0] >= rules.width || value[1] >= rules.height) {
      throw fail(key, `${name} at [${value}] is outside the ${rules.width}x${rules.height} field`)
    }
    return cellAt(...value)
  }

  const { snake, direction, fruit, score = 0 } = snapshot
  if (!Array.isArray(snake)) throw fail("snake", '"snake" must be a list of cells, tail first')
  if (snake.length === 0) throw fail("snake", "the snake is empty")
  snake.forEach((point: Point, index) => {
    const cell = cellOf("snake", `snake cell ${index + 1}`, point)
    if (index === 0) return game.body.coil(game.field, cell)
    if (game.field.cells[cell]) throw fail("snake", `the snake overlaps itself at [${point}]`)
    const step = directionOf([point[0] - snake[index - 1][0], point[1] - snake[index - 1][1]])
    if (!step)
      throw fail("snake", `the snake is not connected between [${snake[index - 1]}] and [${point}]`)
    game.body.advance(game.field, step, cell, true)
  })

  game.heading = game.aim = isPoint(direction) ? directionOf(direction) : Direction.None
  if (!game.heading)
    throw fail("direction", "direction must be a unit step: [1,0], [-1,0], [0,1] or [0,-1]")
  if (snake.length > 1 && game.target() === cellAt(...(snake.at(-2) as Point))) {
    throw fail("direction", "direction points into the snake's neck")
  }
  game.apple = cellOf("fruit", "the fruit", fruit)
  if (game.field.cells[game.apple])
    throw fail("fruit", `the fruit at [${fruit}] is on the snake, not on a free cell`)
  game.field.put(game.apple, Cell.Apple)
  if (typeof score !== "number" || !Number.isInteger(score) || score < 0 || score > MAX_SCORE) {
    throw fail("score", `score must be a whole number from 0 to ${MAX_SCORE}`)
  }
  game.score = score
  game.status = Status.Playing
  return game
}

export interface Report {
  mode: string
  status: "playing" | "over" | "won"
  moves: number
  score: number
  seconds: number
  snake: Point[]
  apples: Point[]
  bonus?: Point
  level?: number
  lives?: number
  screen: string
}

export function reportOf(game: Game, frame: Frame): Report {
  const holding = (...contents: Cell[]): Point[] =>
    [...game.field.cells].flatMap((content, cell) =>
      contents.includes(content) ? [pointOf(cell)] : [],
    )
  return {
    mode: MODE_NAMES[game.rules.mode].toLowerCase(),
    status: game.status === Status.Won ? "won" : game.status === Status.Over ? "over" : "playing",
    moves: game.moves,
    score: game.score,
    seconds: game.seconds(),
    snake: snakeOf(game),
    apples: holding(Cell.Apple, Cell.Spoiling),
    bonus: holding(Cell.Bonus)[0],
    ...(game.rules.mode === Mode.Maze && {
      level: (game as MazeGame).level + 1,
      lives: (game as MazeGame).lives,
    }),
    screen: createHash("sha256").update(pictureOf(frame).rgb).digest("hex").slice(0, 16),
  }
}

/** Tail first. */
export function snakeOf({ body, field }: Game): Point[] {
  const cells = [body.tail]
  for (let index = 0; index < body.length - 1; index++)
    cells.push(field.neighbor(cells[index], body.stepAfter(index)))
  return cells.map(pointOf)
}

export function pointOf(cell: number): Point {
  return [(cell & COLUMN_MASK) - 1, (cell >> ROW_SHIFT) - 1]
}

function isPoint(value: unknown): value is Point {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isInteger)
}

function directionOf([x, y]: Point): Direction {
  return Direction.Up + UNIT_STEPS.findIndex((step) => step[0] === x && step[1] === y)
}
