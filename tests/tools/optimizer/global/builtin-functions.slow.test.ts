import { keeps } from "../../../support/meaning"

keeps(
  "an alloc that the program hangs on another builtin is looked up where it is called",
  `const p: any = Array.prototype
  p.alloc = () => 1
  console.log((Array.prototype as any).alloc(), (Array.prototype as any).alloc())`,
  "1 1",
)
