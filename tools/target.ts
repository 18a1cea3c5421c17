import type { SourceOverrides } from "./compiler/compile"

/** A program to build. */
export interface Target {
  entry: string
  codeBudgetBytes: number
  /** Files of this program that are not on disk. */
  sources?: SourceOverrides
  /** The same, without a second player's buttons, which only Duel has a use for. */
  soloSources?: SourceOverrides
  /** For a board, whose program says so in its label. */
  id?: string
  isShipped?: boolean
}
