/** Ink numbers, row by row. */
export type Grid = number[][]

const ENTRY_BYTES = 4

/** Packs pictures as hal/sprite-sheet.ts reads them. A picture that repeats is stored once. */
export function packSheet(grids: Grid[], bitsPerPixel: 1 | 4): number[] {
  const index: number[] = []
  const pixels: number[] = []
  const offsets = new Map<string, number>()
  for (const grid of grids) {
    const bytes = packBitmap(grid, bitsPerPixel)
    if (!offsets.has(bytes.join())) {
      offsets.set(bytes.join(), grids.length * ENTRY_BYTES + pixels.length)
      pixels.push(...bytes)
    }
    const offset = offsets.get(bytes.join())!
    index.push(offset & 0xff, offset >> 8, grid[0].length, grid.length)
  }
  return [...index, ...pixels]
}

/** The VM's image layout: column by column, with 4-bit columns padded to whole words. */
export function packBitmap(grid: Grid, bitsPerPixel: 1 | 4): number[] {
  const columnBytes =
    bitsPerPixel === 1 ? Math.ceil(grid.length / 8) : 4 * Math.ceil(grid.length / 8)
  const bytes: number[] = Array(columnBytes * grid[0].length).fill(0)
  grid.forEach((row, y) =>
    row.forEach((ink, x) => {
      bytes[x * columnBytes + ((y * bitsPerPixel) >> 3)] |= ink << ((y * bitsPerPixel) & 7)
    }),
  )
  return bytes
}
