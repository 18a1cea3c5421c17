import { generatedSources, type OwnContent } from "./assets/content"
import { compileCached, optimizeCached } from "./compiler/cache"
import { checkCodeSize } from "./compiler/code-size"
import { type Compiled, CompileError, type Program } from "./compiler/compile"
import { shownPath } from "./compiler/mounts"
import { blameGame, gameSources } from "./games/games-module"
import type { Target } from "./manifest"

export interface BuildChoices extends OwnContent {
  /** Built-in games by name, and the user's by folder. */
  game?: string[]
  /** On unless false. */
  optimize?: boolean
}

type Report = (line: string) => void

/** Compiles an entry point with today's assets and the user's content. `report` hears of warnings and progress. */
export function buildProgram(
  target: Target,
  choices: BuildChoices = {},
  report: Report = () => {},
): Program {
  const plain = compilePlain(target, choices, report)
  const program = choices.optimize === false ? plain : optimizeCached(plain)
  checkCodeSize(program, plain, target.codeBudgetBytes)
  const { bytecode, codeBytes, lines } = program
  return { bytecode, codeBytes, lines: { ...lines, files: lines.files.map(shownPath) } }
}

/** The compiler's own output, however large. */
export function compilePlain(
  target: Target,
  choices: BuildChoices = {},
  report: Report = () => {},
): Compiled {
  const sources = {
    ...gameSources(choices.game),
    ...generatedSources(choices, (warning) => report(`warning: ${warning}`)),
    ...target.sources,
  }
  try {
    return compileCached(target.entry, sources, () => report(`Compiling ${target.entry}...`))
  } catch (error) {
    if (!(error instanceof CompileError)) throw error
    throw new CompileError(blameGame(error.message, choices.game))
  }
}
