import { statSync } from "node:fs"
import type { Command } from "commander"
import { TILED_HEIGHT, TILED_WIDTH } from "../../src/snake/rules/rules"
import { readFont } from "../../tools/assets/font"
import { readCastle } from "../../tools/castle/read-castle"
import { fileError, listFolder } from "../../tools/files"
import { InputError } from "../../tools/input-error"
import { type NamedMaze, readMaze, readMazeFolder } from "../../tools/maze/compile-mazes"
import { setOption, withExamples } from "../arguments"
import { print, printJson, say } from "../output"

interface CheckOptions {
  set?: number
  json?: boolean
}

export function addCheck(program: Command): void {
  const command = program
    .command("check")
    .description("validate a maze file, a folder of mazes, or a castle's folder")
    .argument("<path>", "what to check")
    .addOption(setOption())
    .option("--json", "print what was read")
    .action(check)
  withExamples(command, "check my-mazes/spiral.txt", "check my-castle --set 2 --json")
}

function check(path: string, options: CheckOptions): void {
  const inFolder = isFolder(path)
  if (!inFolder && options.set !== undefined)
    throw new InputError(`${path}: --set is for a castle's folder, and this is a file`)
  if (inFolder && isCastle(path, options)) return checkCastle(path, options)
  const mazes = inFolder ? readMazeFolder(path) : [readMaze(path)]
  if (options.json) return printJson(inFolder ? mazes.map(factsOf) : factsOf(mazes[0]))
  for (const { name, apples, fertile } of mazes)
    print(
      `${name}: a sound maze, with ${count(apples, "apple")} to eat and ${fertile.size} cells for them`,
    )
}

function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory()
  } catch (error) {
    throw fileError(path, error)
  }
}

/** A folder with no text files at all counts as a castle, whose error lists what is missing. */
function isCastle(folder: string, { set }: CheckOptions): boolean {
  const texts = listFolder(folder).filter((name) => /\.txt$/i.test(name))
  return (
    set !== undefined ||
    texts.length === 0 ||
    texts.some((name) => /^(plan_chateau|dico_)/i.test(name))
  )
}

function factsOf({ name, apples, start, walls, fertile }: NamedMaze): object {
  const at = [Math.floor(start / TILED_WIDTH), start % TILED_WIDTH]
  return {
    name,
    rows: TILED_HEIGHT,
    cols: TILED_WIDTH,
    apples,
    start: at,
    walls: walls.filter(Boolean).length,
    foodCells: fertile.size,
  }
}

function checkCastle(folder: string, { set, json }: CheckOptions): void {
  const { plan, doors, clues, warnings } = readCastle(folder, set, readFont())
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
  for (const warning of warnings) say(`warning: ${warning}`)
  print(
    `${folder}: a playable castle of ${count(rows, "row")} and ${count(cols, "column")}, with ${count(doors.length, "door")} and ${count(clues.length, "clue")}`,
  )
}
