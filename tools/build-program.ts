import { generatedSources, type OwnContent } from "./assets/content"
import { compileCached } from "./compiler/cache"
import { CompileError, type Program } from "./compiler/compile"
import type { Target } from "./manifest"

/** Compiles an entry point with today's assets and the user's content. `report` hears of warnings and progress. */
export function buildProgram(
  target: Target,
  own: OwnContent = {},
  report: (line: string) => void = () => {},
): Program {
  const sources = generatedSources(own, (warning) => report(`warning: ${warning}`))
  const program = compileCached(target.entry, { ...sources, ...target.sources }, () =>
    report(`Compiling ${target.entry}...`),
  )
  if (program.codeBytes > target.codeBudgetBytes) {
    throw new CompileError(
      `${target.entry}: ${program.codeBytes} bytes of code, over its budget of ${target.codeBudgetBytes} in devicescript.json`,
    )
  }
  return program
}
