import { generatedSources, type OwnContent } from "./assets/content"
import { compileCached, optimizeCached } from "./compiler/cache"
import type { Program } from "./compiler/compile"
import { checkCodeSize } from "./compiler/code-size"
import { BUILT_IN_GAMES, gamesModule } from "./games/games-module"
import type { Target } from "./manifest"

export interface BuildChoices extends OwnContent {
  /** On unless false. */
  optimize?: boolean
}

/** Compiles an entry point with today's assets and the user's content. `report` hears of warnings and progress. */
export function buildProgram(
  target: Target,
  choices: BuildChoices = {},
  report: (line: string) => void = () => {},
): Program {
  const sources = generatedSources(choices, (warning) => report(`warning: ${warning}`))
  const games = { "src/games.ts": gamesModule(Object.values(BUILT_IN_GAMES)) }
  const plain = compileCached(target.entry, { ...sources, ...games, ...target.sources }, () =>
    report(`Compiling ${target.entry}...`),
  )
  const program = choices.optimize === false ? plain : optimizeCached(plain)
  checkCodeSize(program, plain, target.codeBudgetBytes)
  return program
}
