// The optimiser: bytecode in, smaller and quicker bytecode out. See docs/optimizer.md.
import type { Compiled, Program } from "../compiler/compile"
import { Facts } from "./analysis/facts"
import { TooMuchWork } from "./analysis/values"
import { shortenArrayLiterals } from "./global/array-literals"
import { hoistBuiltinFunctions } from "./global/builtin-functions"
import { dissolveBareClasses, dissolveClasses } from "./global/classes"
import { detachClosures, nameLastingObjects } from "./global/closures"
import { propagateConstants } from "./global/constants"
import { makeCallsDirect } from "./global/direct-calls"
import { inlineCalls, inlineFreeCalls } from "./global/inline"
import { markFrugalCalls, markLightLocals } from "./global/mark-memory"
import { markProofs } from "./global/mark-proofs"
import { trimParameters } from "./global/parameters"
import { promoteSingletonFields } from "./global/singletons"
import { spreadInPlace } from "./global/spread"
import { liftTables, restoreTables } from "./global/tables"
import { removeUncalled, removeUnnamed, removeUnreadWrites } from "./global/unused"
import { readImage } from "./image/read-image"
import { writeImage } from "./image/write-image"
import { withLastResort } from "./last-resort"
import { shortenChoices } from "./local/choices"
import { improveLayout } from "./local/layout"
import { reuseFields } from "./local/reuse-fields"
import { tidy } from "./local/tidy"
import type { Module } from "./tree"

type Pass = (module: Module, facts: Facts) => void

/** For all the stages together. docs/optimizer.md says what the default games take. */
const MAX_ANALYSIS_STEPS = 10_000_000

/** The program is analysed afresh for each stage. */
const STAGES: Pass[][] = [
  [makeCallsDirect, promoteSingletonFields, spreadInPlace],
  [removeUnreadWrites, dissolveBareClasses, trimParameters, inlineCalls],
  [propagateConstants, makeCallsDirect, promoteSingletonFields, nameLastingObjects, trimParameters],
  [
    removeUnreadWrites,
    propagateConstants,
    detachClosures,
    dissolveClasses,
    trimParameters,
    inlineCalls,
  ],
  [removeUnreadWrites, propagateConstants, trimParameters, inlineFreeCalls, reuseFieldsEverywhere],
  [markFrugalCalls, shortenArrayLiterals, removeUnreadWrites, hoistBuiltinFunctions],
]

/** These go by estimates of size, or buy speed with bytes. */
const MAY_SPEND_BYTES = new Set<Pass>([
  inlineCalls,
  inlineFreeCalls,
  dissolveBareClasses,
  dissolveClasses,
])
const THRIFTY_STAGES = STAGES.map((passes) => passes.filter((pass) => !MAY_SPEND_BYTES.has(pass)))

/**
 * The code never grows, so a program that fits the VM when plain still does. Without `keepsNames`,
 * only the line table names the functions: that is for a program known never to read a name.
 */
export function optimize(plain: Compiled, keepsNames = true): Program {
  const through = (stages: Pass[][]): Program =>
    writeImage(
      withLastResort(optimized(readImage(plain), MAX_ANALYSIS_STEPS, stages), plain.lines.files),
      plain,
      keepsNames,
    )
  const { bytecode, codeBytes, lines } = plain
  let program = through(STAGES)
  if (program.codeBytes > codeBytes) program = through(THRIFTY_STAGES)
  return program.codeBytes > codeBytes ? { ...program, bytecode, codeBytes, lines } : program
}

export function optimized(module: Module, maxSteps = MAX_ANALYSIS_STEPS, stages = STAGES): Module {
  module.obstacle = liftTables(module)
  module.functions.forEach(tidy)
  for (const passes of module.obstacle ? [] : stages) {
    const facts = factsAbout(module, maxSteps)
    if (!facts) break
    maxSteps -= facts.heap.steps
    markProofs(module, facts)
    markLightLocals(facts)
    removeUncalled(module, facts)
    for (const pass of passes) pass(module, facts)
    module.functions.forEach(tidy)
    removeUnnamed(module)
  }
  restoreTables(module)
  tidy(module.functions[0])
  module.functions.forEach(shortenChoices)
  module.functions.forEach(improveLayout)
  return module
}

function factsAbout(module: Module, maxSteps: number): Facts | undefined {
  try {
    const facts = Facts.about(module, maxSteps)
    module.obstacle = facts.heap.reflection
    return module.obstacle ? undefined : facts
  } catch (error) {
    if (!(error instanceof TooMuchWork)) throw error
    module.isTooInvolved = true
    return undefined
  }
}

/** Twice, for a field of a field. */
function reuseFieldsEverywhere({ functions }: Module): void {
  for (const fn of functions) for (const pass of [reuseFields, tidy, reuseFields]) pass(fn)
}
