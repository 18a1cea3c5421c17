export const MAX_SIDE = 100
export const MAX_DOORS = 100
export const MAX_CLUES = 100
export const MAX_TEXT_LENGTH = 500
/** The map's key is below this. */
export const MAP_HEIGHT_PX = 56

/** A byte of the plan. Doors and clues count up from their first value. */
export enum Tile {
  Floor = 0,
  Wall = 1,
  Exit = 2,
  FirstDoor = 16,
  FirstClue = 128,
}

/** A castle as tools/castle compiles it. Its buffers stay in flash. */
export interface Castle {
  /** Changes with the content, and ties a save to its castle. */
  id: number
  rows: number
  columns: number
  /** Cells are numbered in reading order. */
  entrance: number
  plan: Buffer
  /** The row and the column of each exit, door and clue. */
  landmarks: Buffer
  /** The walls as a 1-bit picture, `mapScale` pixels a cell. */
  map: Buffer
  mapScale: number
  /** The doors before this one stand on an exit. */
  firstInnerDoor: number
  doorCount: number
  clueCount: number
  /** These three hold a Passage for each door or clue. */
  questions: Buffer
  clues: Buffer
  /** A line for each answer, as typed on the keyboard. */
  answers: Buffer
}

export interface Castles {
  /** A Passage with a line for each castle. */
  names: Buffer
  /** Only the castle in play is on the heap. Past the last one, this returns undefined. */
  load: (index: number) => Castle | undefined
}
