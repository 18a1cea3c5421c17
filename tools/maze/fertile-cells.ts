import { TILED_HEIGHT, TILED_WIDTH } from "../../src/snake/rules/rules"

/**
 * Where food may land: the largest region, reachable from the start, in which any two cells lie
 * on one loop. A snake there can reach any apple and come away by another route, however long it
 * is. Dead ends, and rooms with a single doorway, are left out. Edges count as walls, so this
 * holds with wrap-around too.
 */
export function fertileCells(walls: boolean[], start: number): Set<number> {
  // Hopcroft and Tarjan's search for biconnected components.
  const depths = new Map<number, number>()
  const path: number[] = []
  let largest: number[] = []

  /** Returns the least depth that can be reached from `cell` and the cells below it. */
  function explore(cell: number, depth: number): number {
    depths.set(cell, depth)
    path.push(cell)
    let least = depth
    for (const next of openNeighbors(walls, cell)) {
      const known = depths.get(next)
      const size = path.length
      const reach = known ?? explore(next, depth + 1)
      least = Math.min(least, reach)
      if (known !== undefined || reach < depth) continue
      const region = [cell, ...path.splice(size)]
      if (region.length > Math.max(2, largest.length)) largest = region
    }
    return least
  }

  explore(start, 0)
  return new Set(largest)
}

function openNeighbors(walls: boolean[], cell: number): number[] {
  const [x, y] = [cell % TILED_WIDTH, Math.floor(cell / TILED_WIDTH)]
  return [
    y > 0 && cell - TILED_WIDTH,
    x < TILED_WIDTH - 1 && cell + 1,
    y < TILED_HEIGHT - 1 && cell + TILED_WIDTH,
    x > 0 && cell - 1,
  ].filter((next): next is number => next !== false && !walls[next])
}
