// Reorders runs of statements so that control falls through more and negates less.
//   goto A; ...; A: x; goto B   ->  x; goto B; ...
//   unless !c goto L; x; return; L: y; return   ->  unless c goto X; y; return; X: x; return
// Only a run that nothing falls into or out of can move. A function with a `try` stays as it is.
import { fallsThrough, labelPositions } from "../control-flow"
import { FIRST_LONG_OPERAND, Op } from "../ops"
import { bytesOf } from "../size"
import { type Fn, node, type Node } from "../tree"
import { cleanJumps, skipLabels } from "./clean-jumps"

/** Run last: a backward jump would look like a loop to the analysis. */
export function improveLayout(fn: Fn): void {
  if (fn.tryDepth) return
  for (let at = 0; at < fn.body.length; at++) {
    const { op, operands } = fn.body[at]
    if (op === Op.Jump) pullUp(fn.body, at)
    else if (op === Op.JumpUnless && operands[0].op === Op.Not) swapBranches(fn.body, at)
  }
  cleanJumps(fn)
}

/** The position after the first statement, from `start` on, that does not fall through. */
function endOfRun(body: Node[], start: number): number {
  while (fallsThrough(body[start])) start++
  return start + 1
}

function pullUp(body: Node[], at: number): void {
  const start = body.indexOf(body[at].target!)
  if (start <= at || fallsThrough(body[start - 1])) return
  const run = body.slice(start, endOfRun(body, start))
  const passed = body.slice(at + 1, start)
  // A jump from there into the run would turn backward, which is longer.
  if (passed.some(({ target }) => target && run.includes(target)) || !isNear(passed, run)) return
  body.splice(at + 1, passed.length + run.length, ...run, ...passed)
}

function swapBranches(body: Node[], at: number): void {
  const branch = body[at]
  const start = labelPositions(body).get(branch.target!)!
  if (start <= at + 1 || fallsThrough(body[start - 1])) return
  const skipped = body.slice(at + 1, start)
  const end = endOfRun(body, start)
  // The other branch may fall into the place that the skipped one jumps to.
  const joinAt = body.indexOf(skipped.at(-1)!.target!)
  const joins = skipped.at(-1)!.op === Op.Jump && joinAt > start && joinAt < end
  const taken = body.slice(start, joins ? joinAt : end)
  if (joins && skipLabels(body, start) >= joinAt) return
  if (skipped.some(({ target }) => target && taken.includes(target)) || !isNear(skipped, taken))
    return
  const label = node(Op.Label, branch.site)
  const onward = joins ? [{ ...skipped.at(-1)! }] : []
  Object.assign(branch, { operands: branch.operands[0].operands, target: label })
  body.splice(at + 1, skipped.length + taken.length, ...taken, ...onward, label, ...skipped)
}

/** Whether a jump over both runs is short. */
function isNear(...runs: Node[][]): boolean {
  return runs.flat().reduce((sum, statement) => sum + bytesOf(statement), 0) < FIRST_LONG_OPERAND
}
