import type { Fn } from "../tree"
import { cleanJumps } from "./clean-jumps"
import { removeDeadStores } from "./dead-stores"
import { fold } from "./fold"
import { limitDepth } from "./limit-depth"
import { forwardMethods, forwardValues, propagateCopies } from "./propagate"
import { splitLocals } from "./split-locals"
import { threadJumps } from "./thread-jumps"

/** Real functions settle in a few rounds. This bounds the work on any that would not. */
const MAX_ROUNDS = 20

/** Runs the passes that need only one function, until none of them finds more to do. */
export function tidy(fn: Fn): void {
  if (fn.isTidy) return
  for (let round = 0; round < MAX_ROUNDS && !fn.isTidy; round++) {
    cleanJumps(fn)
    splitLocals(fn)
    const changes = [removeDeadStores, forwardMethods, propagateCopies, forwardValues, fold]
    fn.isTidy = ![...changes, cleanJumps, threadJumps].map((pass) => pass(fn)).includes(true)
  }
  cleanJumps(fn)
  limitDepth(fn)
}
