import { describe } from "vitest"
import { keeps } from "../../../support/meaning"

describe("hundreds of instances still share their methods", () => {
  const NAMES = Array.from({ length: 20 }, (_, at) => `act${at}`)
  const methods = (result: number): string =>
    NAMES.map((name) => `${name}() { return ${result} }`).join(" ")
  const BRAINS = `class Walk { next: any; constructor(public v: number) {} ${methods(1)} }
    class Fly { next: any; constructor(public v: number) {} ${methods(2)} }
    function brain(i: number) { return i & 1 ? new Walk(i) : new Fly(i) }
    function run(b: any) { return ${NAMES.map((name) => `b.${name}()`).join(" + ")} }
    const foes: any[] = []
    let list: any, total = 0\n`
  const HERDS: Record<string, [add: string, visit: string]> = {
    "in a linked list": [
      "const b = brain(i); b.next = list; list = b",
      "for (; list; list = list.next) total += run(list)",
    ],
    "in the fields of an array's items": [
      "foes.push({ x: i, brain: brain(i) })",
      "for (const foe of foes) total += run(foe.brain)",
    ],
    "in the fields of a list's links": [
      "list = { list, brain: brain(i) }",
      "for (; list; list = list.list) total += run(list.brain)",
    ],
    "kept by an array's closures": [
      "foes.push(((b: any) => () => run(b))(brain(i)))",
      "for (const foe of foes) total += foe()",
    ],
  }
  for (const [what, [add, visit]] of Object.entries(HERDS))
    keeps(
      what,
      `${BRAINS}function add(i: number) { ${add} }
      for (let i = 0; i < 260; i++) add(i)
      ${visit}
      console.log(total)`,
      "7800",
    )
})
