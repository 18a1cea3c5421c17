import { wordAt } from "../engine/bytes"
import { Passage } from "../engine/passage"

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

/** A castle's buffer starts with a word for each of these. */
export enum Header {
  Id = 0,
  Rows = 4,
  Columns = 8,
  Entrance = 12,
  MapScale = 16,
  FirstInnerDoor = 20,
  DoorCount = 24,
  ClueCount = 28,
  LandmarksEnd = 32,
  MapAt = 36,
  QuestionsAt = 40,
  CluesAt = 44,
  AnswersAt = 48,
  NameAt = 52,
  /** Where the words end, and a Tile for each cell follows. */
  Plan = 56,
}

export interface Castle {
  /** Changes with the content, and ties a save to its castle. */
  id: number
  rows: number
  columns: number
  /** Cells are numbered in reading order. */
  entrance: number
  mapScale: number
  /** The doors before this one stand on an exit. */
  firstInnerDoor: number
  doorCount: number
  clueCount: number
  /** Its buffer, which the offsets below lead into. */
  data: Buffer
  /** The row and the column of each exit, door and clue follow the plan, up to here. */
  landmarksEnd: number
  /** The walls as a 1-bit picture, `mapScale` pixels a cell. */
  mapAt: number
  /** Each of these three starts a Passage for every door or clue. */
  questionsAt: number
  cluesAt: number
  /** A line for each answer, as typed on the keyboard. */
  answersAt: number
}

/** The castles, as tools/castle packs them. Their buffers stay in flash. */
export class Castles {
  readonly count: number = 0

  /** Those after the last castle are empty. The list is made on demand, to keep it off the heap. */
  constructor(readonly buffers: () => Buffer[]) {
    for (const data of buffers()) if (data.length) this.count++
  }

  name(index: number): string {
    const data = this.buffers()[index]
    return new Passage(data, 0, wordAt(data, Header.NameAt)).line(0)
  }

  /** The first castle with this id, or -1. */
  find(id: number): number {
    for (let index = 0; index < this.count; index++)
      if (wordAt(this.buffers()[index], Header.Id) === id) return index
    return -1
  }

  /** Only the castle in play is on the heap. */
  load(index: number): Castle {
    const data = this.buffers()[index]
    return {
      id: wordAt(data, Header.Id),
      rows: wordAt(data, Header.Rows),
      columns: wordAt(data, Header.Columns),
      entrance: wordAt(data, Header.Entrance),
      mapScale: wordAt(data, Header.MapScale),
      firstInnerDoor: wordAt(data, Header.FirstInnerDoor),
      doorCount: wordAt(data, Header.DoorCount),
      clueCount: wordAt(data, Header.ClueCount),
      data: data,
      landmarksEnd: wordAt(data, Header.LandmarksEnd),
      mapAt: wordAt(data, Header.MapAt),
      questionsAt: wordAt(data, Header.QuestionsAt),
      cluesAt: wordAt(data, Header.CluesAt),
      answersAt: wordAt(data, Header.AnswersAt),
    }
  }
}

export function tileAt(castle: Castle, cell: number): Tile {
  return castle.data[Header.Plan + cell]
}
