// The JSON views of a game: the snapshot that `run --state` reads, and the report that it prints.
import { z } from "zod"
import { createHash } from "node:crypto"
import { Cell, cellAt, Direction } from "../../src/snake/rules/field"
import { type Game, Status } from "../../src/snake/rules/game"
import { type Setup } from "../../src/snake/rules/setup"
import { unlessMissing, wholeNumber } from "../../tools/json/causes"
import type { KeyPath } from "../../tools/json/keys"
import { parseJson, type Schema } from "../../tools/json/parse-json"
import { type Frame, pictureOf } from "../picture"
import { desktopModeOf, MODE_IDS, type ModeReport, MODES } from "./modes"
import { type Point, pointOf, snakeOf } from "./points"

/** From Direction.Up on. */
const UNIT_STEPS: Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
]
const MAX_SCORE = 999_999

interface Snapshot {
  snake: Point[]
  direction: Point
  fruit: Point
  score: number
}

const coordinate = z.int("must be one of two whole numbers, [x, y]")
const point = z.tuple([coordinate, coordinate], unlessMissing("must be two whole numbers, [x, y]"))

const snapshotSchema: Schema<Snapshot> = z.object(
  {
    snake: z.array(point, unlessMissing("must be a list of cells, tail first")),
    direction: point.refine(directionOf, "must be a unit step: [1,0], [-1,0], [0,1] or [0,-1]"),
    fruit: point,
    score: wholeNumber(0, MAX_SCORE).default(0),
  },
  "must be a snapshot: an object with snake, direction, fruit and score",
)

/** A Classic game in play, from a snapshot's text. `warn` hears of keys that were ignored. */
export function parseSnapshot(
  file: string,
  text: string,
  setup: Setup,
  warn: (warning: string) => void = () => {},
): Game {
  const { value, warnings, errorAt } = parseJson(file, text, snapshotSchema)
  const { snake, direction, fruit, score } = value
  const game = MODES[setup.mode].emptyGame(setup)
  const cellOf = (path: KeyPath, name: string, [x, y]: Point): number => {
    if (x >= 0 && y >= 0 && x < setup.width && y < setup.height) return cellAt(x, y)
    throw errorAt(
      path,
      `${name} at [${x},${y}] is outside the ${setup.width}x${setup.height} field`,
    )
  }

  if (snake.length === 0) throw errorAt(["snake"], "the snake is empty")
  snake.forEach((point, index) => {
    const [path, behind] = [["snake", index], snake[index - 1]]
    const cell = cellOf(path, `snake cell ${index + 1}`, point)
    if (index === 0) return game.snake.coil(cell)
    if (game.field.cells[cell]) throw errorAt(path, `the snake overlaps itself at [${point}]`)
    const step = directionOf([point[0] - behind[0], point[1] - behind[1]])
    if (!step) throw errorAt(path, `the snake is not connected between [${behind}] and [${point}]`)
    game.snake.advance(step, cell, true)
  })

  game.snake.heading = game.snake.aim = directionOf(direction)
  if (snake.length > 1 && game.snake.target() === cellAt(...snake.at(-2)!))
    throw errorAt(["direction"], "direction points into the snake's neck")
  game.apple = cellOf(["fruit"], "the fruit", fruit)
  if (game.field.cells[game.apple])
    throw errorAt(["fruit"], `the fruit at [${fruit}] is on the snake, not on a free cell`)
  game.field.put(game.apple, Cell.Apple)
  game.score = score
  game.status = Status.Playing
  warnings.forEach((warning) => warn(warning))
  return game
}

export interface Report extends ModeReport {
  mode: string
  status: "playing" | "over" | "won"
  moves: number
  score: number
  seconds: number
  snake: Point[]
  apples: Point[]
  bonus?: Point
  screen: string
}

export function reportOf(game: Game, frame: Frame): Report {
  const holding = (...contents: Cell[]): Point[] =>
    [...game.field.cells].flatMap((content, cell) =>
      contents.includes(content) ? [pointOf(cell)] : [],
    )
  return {
    mode: MODE_IDS[game.setup.mode],
    status: game.status === Status.Won ? "won" : game.status === Status.Over ? "over" : "playing",
    moves: game.moves,
    score: game.score,
    seconds: game.seconds(),
    snake: snakeOf(game),
    apples: holding(Cell.Apple, Cell.Spoiling),
    bonus: holding(Cell.Bonus)[0],
    ...desktopModeOf(game.setup.mode).report?.(game),
    screen: createHash("sha256").update(pictureOf(frame).rgb).digest("hex").slice(0, 16),
  }
}

function directionOf([x, y]: Point): Direction {
  return Direction.Up + UNIT_STEPS.findIndex((step) => step[0] === x && step[1] === y)
}
