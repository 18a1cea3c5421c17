// A console reports a crash by address. The lines for those are kept here as a program is built.
import { buildProgram } from "../../tools/build-program"
import { type Label, labelOf } from "../../tools/bytecode/label"
import type { Program } from "../../tools/compiler/compile"
import type { LineTable } from "../../tools/compiler/line-table"
import { orElse } from "../../tools/or-else"
import { remember } from "../../tools/remember"
import { chooseBoard } from "../board-choice"
import { sayWhileWorking } from "../output"

const SHELF = "lines"

/** An edit of a comment moves the lines and leaves the code, so the latest table wins. */
export function keepLines({ bytecode, lines }: Program): void {
  const text = JSON.stringify(lines)
  remember(
    [labelOf(bytecode)!.code],
    () => text,
    (kept) => kept === text,
    SHELF,
  )
}

/** If none was kept, `rebuild` may give the same code, as it does for a site's or a release's. */
export function linesOf(code: string, rebuild: () => Program): LineTable | undefined {
  const make = (): string => {
    const { bytecode, lines } = rebuild()
    if (labelOf(bytecode)!.code !== code) throw new Error("another program")
    return JSON.stringify(lines)
  }
  return orElse(() => JSON.parse(remember([code], make, () => true, SHELF)), undefined)
}

/** The lines of the program with that label, if it was built here or can be. */
export function linesFor(label: Label | undefined): LineTable | undefined {
  if (!label) return undefined
  const rebuild = (): Program => {
    if (!label.isShipped || label.ownGames) throw new Error("its sources are not at hand")
    return buildProgram(chooseBoard(label.board), {}, sayWhileWorking)
  }
  return linesOf(label.code, rebuild)
}
