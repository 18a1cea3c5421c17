import type { Command } from "commander"
import { TILED_HEIGHT, TILED_WIDTH } from "../../src/snake/rules/settings"
import { labelOf } from "../../tools/assets/content"
import { readFont } from "../../tools/assets/font"
import { isCastleFile, placeOf, readCastle } from "../../tools/castle/read-castle"
import { isFolder, listFolder } from "../../tools/files"
import { InputError } from "../../tools/input-error"
import { type NamedMaze, readMazes } from "../../tools/maze/read-mazes"
import { setOption, withExamples } from "../arguments"
import { boardOption, chooseBoard } from "../board-choice"
import { count, print, printJson, warn } from "../output"
import { checkRoom } from "../room"
import { checkBoard } from "./check-board"

interface CheckOptions {
  board?: string
  set?: number
  json?: boolean
}

export function addCheck(program: Command): void {
  const command = program
    .command("check")
    .description("validate a maze file, a folder of mazes, a castle's folder, or a board file")
    .argument("<path>", "what to check")
    .addOption(setOption())
    .addOption(boardOption())
    .option("--json", "print what was read")
    .action(check)
  withExamples(
    command,
    "check my-mazes/spiral.txt",
    "check my-castle --set 2 --json",
    "check my-board.json",
  )
}

function check(path: string, options: CheckOptions): void {
  if (isCastle(path, options)) return checkCastle(path, options)
  if (options.set !== undefined)
    throw new InputError(`${path}: --set is for a castle's folder, and this is a file`)
  if (/\.json$/i.test(path) && !isFolder(path)) return checkBoard(path, options.json)
  checkMazes(path, options)
}

/** An empty folder counts as a castle, whose error says what is missing. */
function isCastle(path: string, { set }: CheckOptions): boolean {
  if (!isFolder(path)) return placeOf(path, set).folder !== path
  const names = listFolder(path).filter((name) => !name.startsWith("."))
  return set !== undefined || names.length === 0 || names.some(isCastleFile)
}

function checkMazes(path: string, { board, json }: CheckOptions): void {
  const font = readFont()
  const warnings: string[] = []
  const note = (warning: string): number => warnings.push(warning)
  const mazes = readMazes(path, note)
  for (const maze of mazes) labelOf(maze, font, note)
  checkRoom(path, { mazes: path }, chooseBoard(board))
  warnings.forEach(warn)
  if (json) return printJson(isFolder(path) ? mazes.map(factsOf) : factsOf(mazes[0]))
  for (const { name, apples, par, fertile } of mazes)
    print(
      `${name}: a sound maze, with ${count(apples, "apple")} to eat and ${fertile.size} cells for them; par is ${count(par, "move")}`,
    )
}

function factsOf({ name, apples, par, start, walls, portals, fertile }: NamedMaze): object {
  const at = (cell: number): number[] => [Math.floor(cell / TILED_WIDTH), cell % TILED_WIDTH]
  return {
    name,
    rows: TILED_HEIGHT,
    cols: TILED_WIDTH,
    apples,
    par,
    start: at(start),
    walls: walls.filter(Boolean).length,
    portals: portals.map(({ ends }) => ends.map(at)),
    foodCells: fertile.size,
  }
}

function checkCastle(path: string, { board, json, ...options }: CheckOptions): void {
  const { folder, set } = placeOf(path, options.set)
  const { plan, doors, clues, warnings } = readCastle(folder, set, readFont())
  checkRoom(folder, { castle: folder, set }, chooseBoard(board))
  const [rows, cols] = [plan.kinds.length, plan.kinds[0].length]
  if (json) {
    return printJson({
      rows,
      cols,
      entrance: plan.entrance,
      exit: plan.exit,
      doors: doors.map(({ at, question, answers }) => ({ at, question, answers })),
      clues: clues.map(({ at, text }) => ({ at, text })),
      warnings,
    })
  }
  warnings.forEach(warn)
  print(
    `${folder}: a playable castle of ${count(rows, "row")} and ${count(cols, "column")}, with ${count(doors.length, "door")} and ${count(clues.length, "clue")}`,
  )
}
