/** Draws a game. Painting everything and updating after each tick must give the same picture. */
export interface View {
  /** Does any slow set-up before the first tick. */
  prepare(): void
  paint(): void
  /** Draws what the last tick changed. */
  update(): void
  /** Draws only the numbers, which can change without a tick. */
  updateStatus(): void
  /** Frames one cell, which may be part of the edge. */
  markCell(cell: number, ink: number): void
}
