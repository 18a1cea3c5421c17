import { Liveness } from "../control-flow"
import type { Fn } from "../tree"
import { cleanJumps } from "./clean-jumps"
import { removeDeadStores } from "./dead-stores"
import { fold } from "./fold"
import { skipKnownTests } from "./known-tests"
import { useKnownValues } from "./known-values"
import { limitDepth } from "./limit-depth"
import { mergeCopies } from "./merge-copies"
import { forwardMethods, forwardValues, propagateCopies } from "./propagate"
import { splitLocals } from "./split-locals"
import { threadJumps } from "./thread-jumps"

/** Returns whether it changed the function. */
type Pass = (fn: Fn, liveness: () => Liveness) => boolean

const PASSES: Pass[] = [
  ...[removeDeadStores, forwardMethods, propagateCopies, forwardValues, fold, cleanJumps],
  ...[mergeCopies, useKnownValues, skipKnownTests, cleanJumps, threadJumps, cleanJumps],
]

/** Real functions settle in a few rounds. This bounds the work on any that would not. */
const MAX_ROUNDS = 20

/** Runs the passes that need only one function, until none of them finds more to do. */
export function tidy(fn: Fn): void {
  if (fn.isTidy) return
  let known: Liveness | undefined
  const liveness = (): Liveness => (known ??= new Liveness(fn))
  cleanJumps(fn)
  let flowChanged = true
  for (let round = 0, idle = 0; round < MAX_ROUNDS && idle < PASSES.length; round++) {
    if (flowChanged) {
      splitLocals(fn, liveness())
      known = undefined
      idle = 0
    }
    flowChanged = false
    for (const pass of PASSES) {
      if (idle++ >= PASSES.length) break
      if (!pass(fn, liveness)) continue
      known = undefined
      idle = 0
      flowChanged ||= pass === cleanJumps
    }
  }
  limitDepth(fn)
  fn.isTidy = true
}
