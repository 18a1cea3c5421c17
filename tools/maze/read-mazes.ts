import { basename, join } from "node:path"
import { adviceOnFormat, isFolder, listFolder, readText } from "../files"
import { InputError } from "../input-error"
import { repairAccents } from "../text-encoding"
import { MAX_OWN_MAZES } from "./pack-mazes"
import { type Maze, parseMaze } from "./parse-maze"

export type NamedMaze = Maze & { name: string; path: string }
type Warn = (warning: string) => void

/** Each path is one maze's file, or a folder of them. */
export function readMazes(paths: string | string[], warn?: Warn): NamedMaze[] {
  const mazes = [paths]
    .flat()
    .flatMap((path) => (isFolder(path) ? readMazeFolder(path, warn) : readMaze(path, warn)))
  if (mazes.length > MAX_OWN_MAZES) throw tooMany([paths].flat().join(", "), mazes.length)
  return mazes
}

function tooMany(where: string, count: number): InputError {
  return new InputError(`${where}: ${count} mazes; the limit is ${MAX_OWN_MAZES}`)
}

export function readMaze(path: string, warn: Warn = () => {}): NamedMaze {
  const text = repairAccents(readText(path), (line, cause) => warn(`${path}:${line}: ${cause}`))
  const maze = parseMaze(path, text)
  // In place, since a copy would estimate the par.
  return Object.assign(maze, { path, name: maze.name || basename(path).replace(/\.txt$/i, "") })
}

/** A folder's .txt files, in the order that a person would number them. */
export function readMazeFolder(folder: string, warn: Warn = () => {}): NamedMaze[] {
  const visible = listFolder(folder)
    .filter((name) => !name.startsWith("."))
    .sort(new Intl.Collator("en", { numeric: true }).compare)
  const isMaze = (name: string): boolean => /\.txt$/i.test(name)
  const [names, others] = [visible.filter(isMaze), visible.filter((name) => !isMaze(name))]
  if (names.length === 0) {
    const advice = others.length ? `, and ${others[0]} ${adviceOnFormat(others[0])}` : ""
    throw new InputError(`${folder}: no mazes here; they are .txt files${advice}`)
  }
  if (names.length > MAX_OWN_MAZES) throw tooMany(folder, names.length)
  for (const name of others) warn(`${join(folder, name)}: skipped, as it ${adviceOnFormat(name)}`)
  return names.map((name) => readMaze(join(folder, name), warn))
}
