// Works out a call's operands ahead of it, where the collector would otherwise see too much or too
// little. This comes after every other pass, so it does not matter which of them built the call.
//   alloc(level.length)  ->  t = level.length; alloc(t)      so that `level` can be let go first
//   spiXfer(queue.next)  ->  t = queue.next; spiXfer(t)      so that `t` is held while it is sent
//   convert(raw), return raw  ->  the same from the register    so that the slot can be cleared first
import { Liveness } from "../control-flow"
import { canFail, isConstant, leansOnCaller, mayLinger, needsRoom } from "../effects"
import { ARITHMETIC_OPS, Op } from "../ops"
import { assign, contains, type Fn, isCall, load, localOf, makesClosure } from "../tree"
import { type Node, temporary } from "../tree"

const NEVER_ON_HEAP = new Set([...ARITHMETIC_OPS, Op.MathMember, Op.DsMember])

export function settleOperands(fn: Fn): void {
  let live: Liveness | undefined
  const outlivesCall = makesClosure(fn)
  fn.body = fn.body.flatMap((call, at) => {
    const leavesFrame = outlivesCall && (call.op === Op.Return || call.op === Op.Throw)
    if (!isCall(call) && !leavesFrame) return call
    const isLastUse = (each: Node): boolean => {
      const local = localOf(each)
      if (!mayLinger(local)) return false
      return local === call.result || !(live ??= new Liveness(fn)).isLiveAfter(at, local!)
    }
    const isGivenUp = (operand: Node): boolean =>
      (leavesFrame || (needsRoom(call) && contains(operand, ({ isHandedOver }) => isHandedOver))) &&
      contains(operand, isLastUse)
    const isOnlyReadFrom = (each: Node): boolean =>
      isLastUse(each) && !call.operands.some((operand) => localOf(operand) === each.variable)
    const goesAhead = call.operands.map((operand, index) => {
      if (isGivenUp(operand)) return true
      if (leansOnCaller(call) && !isHeld(operand)) return true
      const passed = index === 0 ? (receiverIn(operand) ?? operand) : operand
      return !localOf(passed) && needsRoom(call) && contains(operand, isOnlyReadFrom)
    })
    const last = goesAhead.lastIndexOf(true)
    const ahead: Node[] = []
    const operands = call.operands.map((operand, index) => {
      // Those that can fail still do, in their order.
      if (!goesAhead[index] && (index > last || !canFail(operand))) return operand
      const isLight = !!operand.weight || isOffHeap(operand)
      const local = { ...temporary(), isLight, needsRegister: !isLight && isGivenUp(operand) }
      ahead.push(assign(local, operand))
      return load(local, operand.site)
    })
    return ahead.length > 0 ? [...ahead, { ...call, operands }] : call
  })
}

/** Whether a value needs no keeping, or is kept by a variable that no other fiber can change. */
function isHeld(operand: Node): boolean {
  return isOffHeap(operand) || !!localOf(operand) || (operand.op === Op.Load && operand.stable)
}

function isOffHeap(operand: Node): boolean {
  return operand.weight === "none" || NEVER_ON_HEAP.has(operand.op) || isConstant(operand)
}

function receiverIn({ op, operands }: Node): Node | undefined {
  return op === Op.Field ? operands[0] : op === Op.Bind ? operands[1] : undefined
}
