import { describe } from "vitest"
import { keeps } from "../../../support/meaning"

describe("hundreds of instances still share their methods", () => {
  const BRAINS = `class Walk { next: any; constructor(public v: number) {}
      enter() { return 1 } update() { return 2 } draw() { return 3 } hit() { return 4 } leave() { return 5 } }
    class Fly { next: any; constructor(public v: number) {}
      enter() { return 5 } update() { return 4 } draw() { return 3 } hit() { return 2 } leave() { return 1 } }
    function brain(i: number) { return i & 1 ? new Walk(i) : new Fly(i) }
    function run(b: any) { return b.enter() + b.update() + b.draw() + b.hit() + b.leave() }
    const foes: any[] = []
    let list: any, total = 0\n`
  const HERDS: Record<string, [count: number, add: string, visit: string]> = {
    "in a linked list": [
      600,
      "const b = brain(i); b.next = list; list = b",
      "for (; list; list = list.next) total += run(list)",
    ],
    "in the fields of an array's items": [
      330,
      "foes.push({ x: i, brain: brain(i) })",
      "for (const foe of foes) total += run(foe.brain)",
    ],
    "in the fields of a list's links": [
      330,
      "list = { list, brain: brain(i) }",
      "for (; list; list = list.list) total += run(list.brain)",
    ],
    "kept by an array's closures": [
      400,
      "foes.push(((b: any) => () => run(b))(brain(i)))",
      "for (const foe of foes) total += foe()",
    ],
  }
  for (const [what, [count, add, visit]] of Object.entries(HERDS))
    keeps(
      what,
      `${BRAINS}function add(i: number) { ${add} }
      for (let i = 0; i < ${count}; i++) add(i)
      ${visit}
      console.log(total)`,
      String(15 * count),
    )
})
