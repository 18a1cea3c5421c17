import { keeps } from "../../../support/meaning"

keeps(
  "a builtin's extension that is replaced keeps its place among the keys",
  `export {}
  declare global { interface Math { aa(): number; bb(): number } }
  Math.aa = function () { return 1 }
  Math.bb = function () { return 2 }
  Math.aa = function () { return 3 }
  console.log(Math.aa(), Math.bb(), Object.keys(Math)[0])`,
  "3 2 aa",
)
