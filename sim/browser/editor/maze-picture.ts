// A draft as Maze's own view draws it, whether it is sound or not.
import { newGame } from "../../../src/snake/game-state"
import { allModes, Mode } from "../../../src/snake/modes/table"
import { cellAt, Direction } from "../../../src/snake/rules/field"
import { Status } from "../../../src/snake/rules/game"
import { type LabelledMaze, packMazes } from "../../../tools/maze/pack-mazes"
import { paintGame } from "../../game-picture"
import { pictureOf, rgbaOf } from "../../picture"
import { playersPalette } from "../page-colors"
import { COLUMNS, type Draft, PORTALS, ROWS, STARTS, WALL } from "./draft"

/** Above the field, and so out of the picture. */
const NO_START = -COLUMNS

interface Looks {
  showsCoil?: boolean
  /** To show only this cell. */
  cell?: number
}

/** The canvas takes the size of the field, in the game's pixels. */
export function paintMaze(canvas: HTMLCanvasElement, draft: Draft, looks: Looks = {}): void {
  const maze = looseMazeOf(draft)
  const modes = allModes(packMazes([maze], 0))
  const game = newGame(modes[Mode.Maze].newSetup(0), modes)
  game.status = Status.Waiting
  const showsCoil = looks.showsCoil && maze.start !== NO_START
  const { frame, view } = paintGame(game, modes[Mode.Maze], { showsCoil }, playersPalette())

  const { cell = 0 } = looks
  const first = cellAt(cell % COLUMNS, Math.floor(cell / COLUMNS))
  const cellPx = view.leftOf(first + 1) - view.leftOf(first)
  canvas.width = cellPx * (looks.cell === undefined ? COLUMNS : 1)
  canvas.height = cellPx * (looks.cell === undefined ? ROWS : 1)
  const picture = pictureOf(frame)
  const image = new ImageData(rgbaOf(picture, 1), picture.widthPx)
  canvas.getContext("2d")!.putImageData(image, -view.leftOf(first), -view.topOf(first))
}

/** Nothing is fertile, so that no apple stands where none was drawn. */
function looseMazeOf(draft: Draft): LabelledMaze {
  const cells = [...draft.cells]
  const start = cells.findIndex((character) => STARTS.includes(character))
  return {
    name: "",
    nameLine: 1,
    apples: 1,
    par: 1,
    start: start < 0 ? NO_START : start,
    facing: Direction.Up + Math.max(0, STARTS.indexOf(cells[start])),
    walls: cells.map((character) => character === WALL),
    portals: cells.flatMap((character, cell) =>
      PORTALS.includes(character) ? [{ digit: Number(character), ends: [cell, cell] }] : [],
    ),
    fertile: new Set(),
  }
}
