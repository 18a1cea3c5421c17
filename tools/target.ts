import type { SourceOverrides } from "./compiler/compile"

/** A program to build. */
export interface Target {
  entry: string
  codeBudgetBytes: number
  /** Files of this program that are not on disk. */
  sources?: SourceOverrides
  /** For a board, whose program says so in its label. */
  id?: string
  isShipped?: boolean
}
