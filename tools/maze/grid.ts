// A maze as it is drawn, and how a snake moves over it. Cells are numbered in reading order.
import { TILED_HEIGHT, TILED_WIDTH } from "../../src/snake/rules/setup"

export interface Portal {
  /** 1 to 4. */
  digit: number
  ends: [number, number]
}

export interface Grid {
  walls: boolean[]
  portals: Portal[]
}

export type Step = [across: number, down: number]

/** Up, right, down and left. */
export const STEPS: Step[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
]

/**
 * Where one step from `cell` lands, or undefined for a wall or the edge. A step toward a portal
 * comes out beyond its twin, and if another portal lies there, beyond that one's twin in turn.
 */
export function cellAfter(grid: Grid, cell: number, step: Step): number | undefined {
  const [x, y] = [(cell % TILED_WIDTH) + step[0], Math.floor(cell / TILED_WIDTH) + step[1]]
  const next = y * TILED_WIDTH + x
  if (x < 0 || y < 0 || x >= TILED_WIDTH || y >= TILED_HEIGHT || grid.walls[next]) return undefined
  const twin = grid.portals
    .find(({ ends }) => ends.includes(next))
    ?.ends.find((end) => end !== next)
  return twin === undefined ? next : cellAfter(grid, twin, step)
}
