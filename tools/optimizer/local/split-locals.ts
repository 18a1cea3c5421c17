// Gives each separate life of a local a variable of its own, since the compiler reuses its
// temporaries and other passes reason about one variable at a time.
//   t = a; f(t); t = b; g(t)  ->  t1 = a; f(t1); t2 = b; g(t2)
// A local that may be read before it is set gets an explicit `undefined`. Shared ones stay whole.
import { remembered } from "../analysis/values"
import { fallsThrough, type Liveness } from "../control-flow"
import { Op } from "../ops"
import { assign, constant, type Fn, localOf, type Node, type Variable } from "../tree"
import { walk, walkBody } from "../tree"

export function splitLocals(fn: Fn, live: Liveness): void {
  const { parameters } = fn
  const merged = new Map<Variable, Variable>()
  const find = (life: Variable): Variable => {
    let root = life
    while (merged.has(root)) root = merged.get(root)!
    // Without these short cuts, each label would make the way one step longer.
    while (life !== root) {
      const next = merged.get(life)!
      merged.set(life, root)
      life = next
    }
    return root
  }
  const origins = new Map<Variable, Variable>()
  const newLife = (local: Variable): Variable => {
    const life = { ...local }
    origins.set(life, local)
    return life
  }

  const atLabels = new Map<Node, Map<Variable, Variable>>()
  fn.body.forEach((statement, at) => {
    if (statement.op !== Op.Label) return
    const locals = live.members(live.before[at])
    atLabels.set(statement, new Map(locals.map((local) => [local, newLife(local)])))
  })
  const unset = live.members(live.before[0]).filter((local) => !fn.parameters.includes(local))
  let current = new Map([...fn.parameters, ...unset].map((local) => [local, local]))
  const flowInto = (label: Node): void => {
    for (const [local, life] of atLabels.get(label)!) {
      const [there, here] = [find(life), find(current.get(local) ?? life)]
      if (there !== here) merged.set(there, here)
    }
  }
  fn.body.forEach((statement, at) => {
    if (statement.op === Op.Label) {
      if (at === 0 || fallsThrough(fn.body[at - 1])) flowInto(statement)
      current = new Map(atLabels.get(statement))
    }
    walk(statement, (each) => {
      if (localOf(each)) each.variable = current.get(each.variable!) ?? each.variable
    })
    const { result, target } = statement
    if (result) current.set(result, (statement.result = newLife(result)))
    if (target) flowInto(target)
  })

  fn.body.unshift(...unset.map((local) => assign(local, constant(undefined, fn.body[0].site))))
  fn.parameters = fn.parameters.map(find)
  // In the source, each life ended when the next one began.
  const firstLives = new Map(parameters.map((local) => [local, find(local)]))
  for (const [life, local] of origins) {
    const first = remembered(firstLives, local, () => find(life))
    if (first !== find(life)) first.borrowed = find(life).borrowed = true
  }
  walkBody(fn, (each) => {
    each.variable &&= find(each.variable)
    each.result &&= find(each.result)
  })
}
