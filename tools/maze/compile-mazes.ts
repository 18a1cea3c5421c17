import { cellAt } from "../../src/snake/rules/field"
import { PLAN_BARREN, type Mazes } from "../../src/snake/rules/maze"
import { TILED_WIDTH } from "../../src/snake/rules/rules"
import { hexLiteral, literal } from "../assets/source-text"
import type { Maze } from "./parse-maze"

export function planOf({ apples, facing, start, walls, fertile }: Maze): Buffer {
  const gameCell = (cell: number): number =>
    cellAt(cell % TILED_WIDTH, Math.floor(cell / TILED_WIDTH))
  const listed = walls.flatMap((isWall, cell) =>
    fertile.has(cell) ? [] : [gameCell(cell) | (isWall ? 0 : PLAN_BARREN)],
  )
  return Buffer.from([
    apples,
    facing,
    ...[gameCell(start), ...listed].flatMap((word) => [word & 0xff, word >> 8]),
  ])
}

export function mazesModule({ names, plans, firstOwnLevel }: Mazes): string {
  return `import type { Mazes } from "../snake/rules/maze"

export const MAZES: Mazes = {
  names: [${names.map((name) => `\n    ${literal(name)},`).join("")}
  ],
  plans: [${plans.map((plan) => `\n    ${hexLiteral(plan)},`).join("")}
  ],
  firstOwnLevel: ${firstOwnLevel},
}
`
}
