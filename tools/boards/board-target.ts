import { basename, join } from "node:path"
import { PROJECT_ROOT } from "../folders"
import type { Target } from "../target"
import { sourcesOf } from "./entry-point"
import { type Board, readBoard } from "./read-board"

export interface BoardTarget extends Target {
  /** A shipped board's id, or else its file's name, without ".json". */
  id: string
  name: string
  flashing: Board["flashing"]
  path: string
  isShipped: boolean
  board: Board
}

export const SCHEMA_PATH: string = join(PROJECT_ROOT, "boards/board.schema.json")

export function shippedTarget(id: string, codeBudgetBytes: number): BoardTarget {
  const path = join(PROJECT_ROOT, "boards", `${id}.json`)
  return { ...targetOfFile(path, codeBudgetBytes, `boards/${id}.ts`), isShipped: true }
}

/** The entry point is never on disk. It is named as if it were, so that its imports resolve. */
export function targetOfFile(
  path: string,
  codeBudgetBytes: number,
  entry: string = "boards/own-board.ts",
): BoardTarget {
  const board = readBoard(path)
  return {
    id: basename(path).replace(/\.json$/i, ""),
    name: board.name,
    flashing: board.flashing,
    path,
    isShipped: false,
    board,
    entry,
    sources: sourcesOf(board, entry),
    soloSources: sourcesOf({ ...board, secondButtons: undefined }, entry),
    codeBudgetBytes,
  }
}

/** The same board, showing the test card in place of the games. */
export function withTestCard(target: BoardTarget): BoardTarget {
  return { ...target, sources: sourcesOf(target.board, target.entry, "testCard") }
}
