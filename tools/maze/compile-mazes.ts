import { basename, join } from "node:path"
import { cellAt } from "../../src/snake/rules/field"
import { PLAN_BARREN, type Mazes } from "../../src/snake/rules/maze"
import { TILED_WIDTH } from "../../src/snake/rules/rules"
import { hexLiteral, literal } from "../assets/source-text"
import { listFolder, readText } from "../files"
import { InputError } from "../input-error"
import { type Maze, parseMaze } from "./parse-maze"

export type NamedMaze = Maze & { name: string }

const MAX_MAZES_IN_FOLDER = 80

export function readMaze(path: string): NamedMaze {
  const maze = parseMaze(path, readText(path))
  return { ...maze, name: maze.name || basename(path).replace(/\.txt$/i, "") }
}

/** A folder's .txt files, in the order that a person would number them. */
export function readMazeFolder(folder: string): NamedMaze[] {
  const names = listFolder(folder).filter((name) => /^[^.].*\.txt$/i.test(name))
  if (names.length === 0) throw new InputError(`${folder}: no mazes here; they are .txt files`)
  if (names.length > MAX_MAZES_IN_FOLDER)
    throw new InputError(`${folder}: ${names.length} mazes; the limit is ${MAX_MAZES_IN_FOLDER}`)
  return names
    .sort(new Intl.Collator("en", { numeric: true }).compare)
    .map((name) => readMaze(join(folder, name)))
}

export function planOf({ apples, facing, start, walls, fertile }: Maze): Buffer {
  const gameCell = (cell: number): number =>
    cellAt(cell % TILED_WIDTH, Math.floor(cell / TILED_WIDTH))
  const listed = walls.flatMap((isWall, cell) =>
    fertile.has(cell) ? [] : [gameCell(cell) | (isWall ? 0 : PLAN_BARREN)],
  )
  return Buffer.from([
    apples,
    facing,
    ...[gameCell(start), ...listed].flatMap((word) => [word & 0xff, word >> 8]),
  ])
}

export function mazesModule({ names, plans, firstOwnLevel }: Mazes): string {
  return `import type { Mazes } from "../snake/rules/maze"

export const MAZES: Mazes = {
  names: [${names.map((name) => `\n    ${literal(name)},`).join("")}
  ],
  plans: [${plans.map((plan) => `\n    ${hexLiteral(plan)},`).join("")}
  ],
  firstOwnLevel: ${firstOwnLevel},
}
`
}
