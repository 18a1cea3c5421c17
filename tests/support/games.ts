import { MODES } from "../../sim/headless/modes"
import { pointOf, snakeOf } from "../../sim/headless/points"
import { parseSnapshot } from "../../sim/headless/snapshot"
import { newGame } from "../../src/snake/game-state"
import { Mode } from "../../src/snake/modes/table"
import { Cell, cellAt, Direction } from "../../src/snake/rules/field"
import { Input, Status } from "../../src/snake/rules/game"
import { Session } from "../../src/snake/session"

export const MODE_NAMES = MODES.map(({ name }) => name)
export const ALL_MODES = [Mode.Classic, Mode.Arcade, Mode.Orchard, Mode.Maze, Mode.Portals]
const DIRECTION_OF = { U: Direction.Up, R: Direction.Right, D: Direction.Down, L: Direction.Left }
const ARROWS = " ^>v<"
const STEPS = [[], [0, -1], [1, 0], [0, 1], [-1, 0]]

export function setupOf(mode, changes = {}) {
  return Object.assign(MODES[mode].newSetup(1), changes)
}

export function gameOf(mode, changes = {}) {
  return newGame(setupOf(mode, changes), MODES)
}

export function sessionOf(game) {
  return new Session(game, MODES[game.setup.mode].pilotOf(game))
}

export function viewOf(game, display, bestScore) {
  return MODES[game.setup.mode].viewOf(game, display, bestScore)
}

/** A Classic game from a picture: the body is a, b, c... from the tail, an arrow is the head, * the apple. */
export function scene(rows, changes = {}) {
  const cells = rows.flatMap((row, y) => [...row].map((mark, x) => ({ mark, at: [x, y] })))
  const body = cells
    .filter(({ mark }) => /[a-u]/.test(mark))
    .sort((a, b) => a.mark.localeCompare(b.mark))
  const head = cells.find(({ mark }) => ARROWS.includes(mark))
  const snapshot = {
    snake: [...body, head].map(({ at }) => at),
    direction: STEPS[ARROWS.indexOf(head.mark)],
    fruit: cells.find(({ mark }) => mark === "*").at,
  }
  return parseSnapshot(
    "scene",
    JSON.stringify(snapshot),
    setupOf(Mode.Classic, { width: rows[0].length, height: rows.length, ...changes }),
  )
}

export function picture(game, { withApple = true } = {}) {
  const rows = Array.from({ length: game.setup.height }, () => Array(game.setup.width).fill("."))
  const snake = snakeOf(game)
  snake.forEach(
    ([x, y], index) =>
      (rows[y][x] =
        index === snake.length - 1 ? ARROWS[game.snake.heading] : String.fromCharCode(97 + index)),
  )
  if (withApple && game.apple) rows[pointOf(game.apple)[1]][pointOf(game.apple)[0]] = "*"
  return rows.map((row) => row.join(""))
}

/** Plays until the next move is made and has glided into place, or the game stops. */
export function makeMove(game) {
  const before = game.moves
  while (
    game.status === Status.Playing &&
    (game.moves === before || game.phase < game.ticksPerMove)
  )
    game.tick()
  return game
}

/** One item a move, as in `run --keys`. */
export function play(game, keys) {
  for (const item of keys.split(",")) {
    for (const letter of item) game.input(DIRECTION_OF[letter])
    makeMove(game)
  }
  return game
}

/** Moves the game's one apple. */
export function putApple(game, x, y) {
  game.field.clear(game.apple)
  game.apple = cellAt(x, y)
  game.field.put(game.apple, Cell.Apple)
  return game
}

/** Runs a session with a pilot, going on through Maze's lives and levels. `afterTick` hears whether all must be repainted. */
export async function playOn(session, ticks, afterTick = () => {}) {
  const { game } = session
  for (let tick = 0; tick < ticks && game.status < Status.Over; tick++) {
    const proceeds = game.status > Status.Playing
    if (proceeds) session.input(Input.Proceed)
    if (game.status === Status.Waiting) session.consultPilot()
    await afterTick(proceeds ? "new level" : session.tick())
  }
  return game
}

export function playOut(game) {
  const session = sessionOf(game)
  session.consultPilot()
  while (game.status === Status.Playing && game.moves < 500_000) session.tick()
  return game
}
