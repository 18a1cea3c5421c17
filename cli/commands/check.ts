import type { Command } from "commander"
import { type BuildChoices, buildProgram } from "../../tools/build-program"
import { isCastleFile, placeOf } from "../../tools/castle/read-castle"
import { isFolder, listFolder } from "../../tools/files"
import { checkFitsFlash } from "../../tools/image/bundle"
import { InputError } from "../../tools/input-error"
import type { BoardTarget } from "../../tools/manifest"
import { checkContentHasItsGame, gameOption, setOption, withExamples } from "../arguments"
import { boardOption, chooseBoard } from "../board-choice"
import { aboutBoard, aboutCastle, aboutMazes } from "../findings"
import { print, printJson, sayWhileWorking, warn } from "../output"

interface CheckOptions {
  board?: string
  game?: string[]
  set?: number
  json?: boolean
}

type Kind = "mazes" | "castle" | "board"

export function addCheck(program: Command): void {
  const command = program
    .command("check")
    .description("validate mazes, castles and board files, and see that the levels fit together")
    .argument("<paths...>", "maze files, folders of mazes, castles' folders, or board files")
    .addOption(setOption())
    .addOption(boardOption())
    .addOption(gameOption())
    .option("--json", "print what was read")
    .action(check)
  withExamples(
    command,
    "check my-mazes/spiral.txt",
    "check my-castle --set 2 --json",
    "check my-mazes my-castle my-board.json",
  )
}

function check(paths: string[], { board, game, set, json }: CheckOptions): void {
  const kinds = paths.map((path) => kindOf(path, paths.length === 1 ? set : undefined))
  const all = (kind: Kind): string[] => paths.filter((_, at) => kinds[at] === kind)
  if (set !== undefined && all("castle").length === 0)
    throw new InputError(
      `${paths[0]}: --set is for a castle's folder, and this is ${isFolder(paths[0]) ? "not one" : "a file"}`,
    )
  const about = {
    mazes: aboutMazes,
    castle: (path: string) => aboutCastle(placeOf(path, set)),
    board: aboutBoard,
  }
  const findings = paths.map((path, at) => about[kinds[at]](path))

  const levelPaths = paths.filter((_, at) => kinds[at] !== "board")
  const boards = board === undefined && all("board").length > 0 ? all("board") : [board]
  const choices = {
    game,
    mazes: all("mazes"),
    castle: all("castle").map((path) => placeOf(path, set)),
  }
  checkContentHasItsGame(choices)
  for (const each of levelPaths.length > 0 ? boards : [])
    checkRoom(levelPaths, choices, chooseBoard(each))

  for (const { lines, warnings, facts } of findings) {
    if (!(json && "warnings" in facts)) warnings.forEach(warn)
    if (!json) lines.forEach(print)
  }
  if (json) printJson(paths.length === 1 ? findings[0].facts : findings.map(({ facts }) => facts))
}

/** An empty folder counts as a castle, whose error says what is missing. */
function kindOf(path: string, set: number | undefined): Kind {
  if (!isFolder(path))
    return placeOf(path, set).folder !== path ? "castle" : /\.json$/i.test(path) ? "board" : "mazes"
  const names = listFolder(path).filter((name) => !name.startsWith("."))
  return set !== undefined || names.length === 0 || names.some(isCastleFile) ? "castle" : "mazes"
}

/** It builds, and so cannot disagree with `build`. The warnings are said with the findings. */
function checkRoom(paths: string[], choices: BuildChoices, board: BoardTarget): void {
  const { bytecode } = buildProgram(
    board,
    choices,
    (line) => line.startsWith("warning") || sayWhileWorking(line),
  )
  try {
    checkFitsFlash(bytecode)
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`${paths.join(", ")}: ${error.message}`)
      : error
  }
}
