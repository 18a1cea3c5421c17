// How the passes over the whole program change a function.
import { become, type Fn, type Node, walkBody } from "../tree"

/** Replaces each node for which `replacement` gives another, from the leaves up. */
export function rewriteNodes(
  functions: Iterable<Fn>,
  replacement: (old: Node, fn: Fn) => Node | undefined,
): void {
  for (const fn of functions) {
    walkBody(fn, (old) => {
      const fresh = replacement(old, fn)
      if (!fresh) return
      become(old, fresh)
      fn.isTidy = false
    })
  }
}

export function rewriteStatements(
  functions: Iterable<Fn>,
  replacement: (old: Node, fn: Fn) => Node[] | undefined,
): void {
  for (const fn of functions) {
    const fresh = fn.body.map((old) => replacement(old, fn))
    if (!fresh.some(Boolean)) continue
    fn.body = fn.body.flatMap((old, at) => fresh[at] ?? old)
    fn.isTidy = false
  }
}
