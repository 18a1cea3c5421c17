// Puts a small constant in place of a local that holds it on every path there.
//   ms = 0; if (ms > 13) ms = 13  ->  ms = 0; if (0 > 13) ms = 13
// This is for a local that is set in several places, which `propagate.ts` leaves alone.
import { holdsOnEveryPath } from "../control-flow"
import { Op } from "../ops"
import { bytesOf } from "../size"
import { append, become, copyOf, type Fn, localOf, type Node, type Variable, walk } from "../tree"

export function useKnownValues({ body }: Fn): boolean {
  const settings = new Map<Variable | undefined, { bit: bigint; value: Node }[]>()
  let count = 0n
  const bits = body.map(({ op, operands: [value], result }) => {
    if (op !== Op.Assign || !result || value.op !== Op.Constant || bytesOf(value) > 2) return 0n
    const bit = 1n << count++
    append(settings, result, { bit, value })
    return bit
  })
  if (!count) return false
  const lost = body.map(({ result }) =>
    settings.get(result)?.reduce((all, { bit }) => all | bit, 0n),
  )
  const known = holdsOnEveryPath(body, (held, from) => (held & ~(lost[from] ?? 0n)) | bits[from])
  let changed = false
  body.forEach((statement, at) => {
    const held = known[at]
    if (!held) return
    walk(statement, (each) => {
      const setting = settings.get(localOf(each))?.find(({ bit }) => bit & held)
      if (!setting) return
      become(each, copyOf(setting.value))
      changed = true
    })
  })
  return changed
}
