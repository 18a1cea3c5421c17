// Works out constant expressions, and picks the shorter of two equal ones.
//   512 / 8 -> 64      x | 0 -> toInt(x)      !(a === b) -> a !== b      new C() -> C()
// Only whole numbers are folded: the VM has its own ideas about fractions.
import { canFail } from "../effects"
import { Op } from "../ops"
import { bytesOf } from "../size"
import { become, constant, type Constant, type Fn, node, type Node, walkBody } from "../tree"

const ARITHMETIC: Partial<Record<Op, (a: number, b: number) => number | boolean>> = {
  [Op.Add]: (a, b) => a + b,
  [Op.Subtract]: (a, b) => a - b,
  [Op.Multiply]: (a, b) => a * b,
  [Op.Divide]: (a, b) => a / b,
  [Op.BitAnd]: (a, b) => a & b,
  [Op.BitOr]: (a, b) => a | b,
  [Op.BitXor]: (a, b) => a ^ b,
  [Op.ShiftLeft]: (a, b) => a << b,
  [Op.ShiftRight]: (a, b) => a >> b,
  [Op.ShiftRightUnsigned]: (a, b) => a >>> b,
  [Op.Less]: (a, b) => a < b,
  [Op.AtMost]: (a, b) => a <= b,
  [Op.Negate]: (a) => -a,
  [Op.BitNot]: (a) => ~a,
  [Op.ToInt]: (a) => a,
}

const LOGIC: Partial<Record<Op, (a: Constant, b: Constant) => boolean>> = {
  [Op.Not]: (a) => !a,
  [Op.ToBool]: (a) => !!a,
  [Op.IsUndefined]: (a) => a === undefined,
  [Op.IsNullish]: (a) => a == null,
  [Op.Equal]: (a, b) => a === b,
  [Op.Unequal]: (a, b) => a !== b,
}

const OPPOSITES: Partial<Record<Op, Op>> = {
  [Op.Equal]: Op.Unequal,
  [Op.Unequal]: Op.Equal,
  [Op.LooselyEqual]: Op.LooselyUnequal,
  [Op.LooselyUnequal]: Op.LooselyEqual,
  [Op.Not]: Op.ToBool,
  [Op.ToBool]: Op.Not,
}

const YIELDS_INT32 = new Set([
  ...[Op.BitAnd, Op.BitOr, Op.BitXor, Op.ShiftLeft, Op.ShiftRight, Op.BitNot, Op.ToInt],
])

export function fold(fn: Fn): boolean {
  let changed = false
  walkBody(fn, (tree) => {
    if (tree.operands.length === 0) return
    for (let simpler; (simpler = evaluated(tree) ?? shortened(tree)); changed = true)
      become(tree, simpler)
  })
  return changed
}

/** A condition that holds exactly when this one does not. */
export function negated(condition: Node): Node {
  const { op, operands, site } = condition
  if (op === Op.Not) return operands[0]
  return OPPOSITES[op] ? node(OPPOSITES[op], site, operands) : node(Op.Not, site, [condition])
}

/** Whether the expression is a constant that the VM and JavaScript treat alike. */
export function isPlainConstant({ op, value }: Node): boolean {
  return op === Op.Constant && (typeof value !== "number" || value === (value | 0))
}

function evaluated(tree: Node): Node | undefined {
  if (!tree.operands.every(isPlainConstant)) return undefined
  const values = tree.operands.map(({ value }) => value)
  const [a, b] = values as number[]
  const areNumbers = values.every((value) => typeof value === "number")
  const value = LOGIC[tree.op]?.(a, b) ?? (areNumbers ? ARITHMETIC[tree.op]?.(a, b) : undefined)
  if (value === undefined || Object.is(value, -0)) return undefined
  const folded = constant(value, tree.site)
  return isPlainConstant(folded) && bytesOf(folded) <= bytesOf(tree) + 1 ? folded : undefined
}

function shortened(tree: Node): Node | undefined {
  const { op, operands, site } = tree
  const [first, second] = operands
  const secondIs = (value: Constant): boolean => second.op === Op.Constant && second.value === value
  const without = (at: number): Node =>
    node(op, site, operands.with(at, operands[at].operands[0]), tree)
  if (YIELDS_INT32.has(op)) {
    const converted = operands.findIndex((operand) => operand.op === Op.ToInt)
    if (converted >= 0) return without(converted)
  }
  switch (op) {
    case Op.BitOr:
    case Op.ShiftLeft:
    case Op.ShiftRight:
      return secondIs(0) ? node(Op.ToInt, site, [first]) : undefined
    case Op.ToInt:
      return YIELDS_INT32.has(first.op) ? first : undefined
    case Op.Equal:
      return secondIs(undefined) ? node(Op.IsUndefined, site, [first]) : undefined
    case Op.LooselyEqual:
      return secondIs(undefined) || secondIs(null) ? node(Op.IsNullish, site, [first]) : undefined
    case Op.Not:
      return OPPOSITES[first.op] && node(OPPOSITES[first.op]!, site, first.operands)
    case Op.JumpUnless:
    case Op.ToBool:
      if (first.op === Op.ToBool) return without(0)
      return isNonZeroTest(first) ? without(0) : undefined
    case Op.New:
      return first.op === Op.Function && first.fn!.isConstructor ? first : undefined
    case Op.Call: {
      if (first.op !== Op.Bind || first.operands[0].op !== Op.Function) return undefined
      const isIgnored = !first.operands[0].fn!.takesThis && !canFail(first.operands[1])
      return isIgnored ? without(0) : undefined
    }
  }
  return undefined
}

function isNonZeroTest({ op, operands: [tested, zero] }: Node): boolean {
  return (
    op === Op.Unequal && YIELDS_INT32.has(tested.op) && isPlainConstant(zero) && zero.value === 0
  )
}
