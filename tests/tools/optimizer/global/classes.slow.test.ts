import { crash, keeps } from "../../../support/meaning"

const NESTED = Array.from({ length: 9 }, () => ["Menu", 4])

keeps(
  "a crash in nested constructors names every frame",
  `class Menu { a: Menu; b: Menu; c: Menu; d: Menu; onPick: () => number
    constructor(depth: number, o: any) { this.onPick = () => depth + o.x
      if (depth === 0) console.log(o.x)
      else { this.a = new Menu(depth - 1, o); this.b = new Menu(depth - 1, o); this.c = new Menu(depth - 1, o); this.d = new Menu(depth - 1, o) } } }
  console.log(new Menu(0, { x: 1 }).onPick(), new Menu(0, { x: 2 }).onPick())
  console.log(new Menu(9, undefined).onPick())`,
  ...["1", "2", "1 2"],
  ...crash("getting field 'x' of undefined", ["Menu", 3], ...NESTED, ["main", 6]),
)
