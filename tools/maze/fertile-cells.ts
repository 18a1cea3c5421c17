import { cellAfter, type Grid, type Portal, STEPS } from "./grid"

/**
 * Where food may land: the largest region, reachable from the start, in which any two cells lie
 * on one loop. A snake there can reach any apple and come away by another route, however long it
 * is. Dead ends, and rooms with a single doorway, are left out. Edges count as walls, so this
 * holds with wrap-around too. A loop may pass through portals, whose own cells are left out.
 */
export function fertileCells(walls: boolean[], start: number, portals: Portal[] = []): Set<number> {
  // Hopcroft and Tarjan's search for biconnected components.
  const depths = new Map<number, number>()
  const path: number[] = []
  let largest: number[] = []

  /** Returns the least depth that can be reached from `cell` and the cells below it. */
  function explore(cell: number, depth: number): number {
    depths.set(cell, depth)
    path.push(cell)
    let least = depth
    for (const next of openNeighbors({ walls, portals }, cell)) {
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

function openNeighbors(grid: Grid, cell: number): number[] {
  return STEPS.flatMap((step) => cellAfter(grid, cell, step) ?? [])
}
