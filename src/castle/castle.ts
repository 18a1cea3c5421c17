import { wordAt } from "../engine/bytes"
import { Passage } from "../engine/passage"

export const MAX_SIDE = 100
export const MAX_DOORS = 100
export const MAX_CLUES = 100
export const MAX_TEXT_LENGTH = 500

/** What is on a cell. Doors and clues count up from their first value. */
export enum Tile {
  Floor = 0,
  Wall = 1,
  Exit = 2,
  /** Only in the plan: the list of landmarks says which door or clue. */
  Landmark = 3,
  FirstDoor = 16,
  FirstClue = 128,
}

/** A castle's buffer starts with a word for each of these. */
export enum Header {
  Id = 0,
  Rows = 4,
  Columns = 8,
  Entrance = 12,
  FirstInnerDoor = 16,
  DoorCount = 20,
  ClueCount = 24,
  LandmarksAt = 28,
  MapAt = 32,
  QuestionsAt = 36,
  CluesAt = 40,
  AnswersAt = 44,
  NameAt = 48,
  /** Where the words end, and two bits for each cell follow. */
  Plan = 52,
}

export enum Landmark {
  Column,
  Row,
  Tile,
  Bytes,
}

export interface Castle {
  /** Changes with the content, and ties a save to its castle. */
  id: number
  rows: number
  columns: number
  /** Cells are numbered in reading order. */
  entrance: number
  /** The doors before this one stand on an exit. */
  firstInnerDoor: number
  doorCount: number
  clueCount: number
  /** Its buffer, which the offsets below lead into. */
  data: Buffer
  /** The exits on the map, the doors and the clues. They end at the map. */
  landmarksAt: number
  /** The walls as a 1-bit picture, a pixel to a cell. */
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

  id(index: number): number {
    return wordAt(this.buffers()[index], Header.Id)
  }

  /** The first castle with this id, or -1. */
  find(id: number): number {
    for (let index = 0; index < this.count; index++) if (this.id(index) === id) return index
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
      firstInnerDoor: wordAt(data, Header.FirstInnerDoor),
      doorCount: wordAt(data, Header.DoorCount),
      clueCount: wordAt(data, Header.ClueCount),
      data: data,
      landmarksAt: wordAt(data, Header.LandmarksAt),
      mapAt: wordAt(data, Header.MapAt),
      questionsAt: wordAt(data, Header.QuestionsAt),
      cluesAt: wordAt(data, Header.CluesAt),
      answersAt: wordAt(data, Header.AnswersAt),
    }
  }
}

export function tileAt(castle: Castle, cell: number): Tile {
  const data = castle.data
  const tile = (data[Header.Plan + (cell >> 2)] >> (2 * (cell & 3))) & 3
  if (tile !== Tile.Landmark) return tile
  const column = cell % castle.columns
  for (let at = data.indexOf(column, castle.landmarksAt); ; at = data.indexOf(column, at + 1)) {
    if ((at - castle.landmarksAt) % Landmark.Bytes) continue
    if (data[at + Landmark.Row] * castle.columns + column === cell) return data[at + Landmark.Tile]
  }
}
