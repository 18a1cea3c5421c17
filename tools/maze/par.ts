import { cellAfter, type Grid, STEPS } from "./grid"

export const MAX_PAR = 9999
/** A snake cannot turn back, and its own body lies in the way. */
const DETOURS = 1.25

/** About the par that the apples of a game will come to, for a level that states none. */
export function estimatePar(grid: Grid, fertile: Set<number>, apples: number): number {
  const neighbors = grid.walls.map((_, cell) =>
    fertile.has(cell) ? STEPS.flatMap((step) => cellAfter(grid, cell, step) ?? []) : [],
  )
  let total = 0
  for (const from of fertile) {
    const distances = new Int16Array(neighbors.length).fill(-1)
    const reached = [from]
    distances[from] = 0
    for (const cell of reached) {
      total += distances[cell]
      for (const next of neighbors[cell]) {
        if (distances[next] >= 0 || !fertile.has(next)) continue
        distances[next] = distances[cell] + 1
        reached.push(next)
      }
    }
  }
  const meanDistance = total / (fertile.size * (fertile.size - 1))
  return Math.min(MAX_PAR, Math.ceil(DETOURS * apples * meanDistance))
}
