import type { Mazes } from "../../src/snake/rules/mazes"
import { hexLiteral } from "../assets/source-text"

export function mazesModule(name: string, mazes: Mazes): string {
  return `import { Mazes } from "../snake/rules/mazes"

export const ${name}: Mazes = new Mazes(${hexLiteral(mazes.data)})
`
}
