import { halfWordAt, wordAt } from "../../engine/bytes"
import { Cell, cellAt, type Field, ROW_SHIFT } from "./field"
import { TILED_HEIGHT } from "./setup"

/** The buffer starts with these, then two bytes for where each level starts and the last one ends. */
export enum Index {
  Count,
  FirstOwnLevel,
  Offsets,
}

/** A level starts with these. Its name follows, then its walls, then runs of the other cells that are not free. */
export enum Plan {
  Id = 0,
  Quota = 4,
  Facing = 5,
  Start = 6,
  /** 0 unless the level states one. */
  Par = 8,
  NameBytes = 10,
  Name = 11,
}

/** A row of walls has a bit for each cell, the leftmost lowest. */
export const ROW_BYTES = 3

/** A run is this byte, a content and a row, and then for each cell its distance from the last. */
export const RUN_MARK = 0

/** A campaign's levels, as tools/maze packs them. However many there are, they stay in flash. */
export class PackedMazes {
  readonly count: number
  /** The levels from this one on are the player's own, and are never locked. */
  readonly firstOwnLevel: number

  constructor(readonly data: Buffer) {
    this.count = data[Index.Count]
    this.firstOwnLevel = data[Index.FirstOwnLevel]
  }

  /** Changes with the level's layout, and ties saves and progress to it. */
  id(level: number): number {
    return wordAt(this.data, this.offsetOf(level))
  }

  /** The level with this id, or -1. Of identical levels, it prefers `likely`. */
  find(id: number, likely: number): number {
    if (likely < this.count && this.id(likely) === id) return likely
    let level = this.count - 1
    while (level >= 0 && this.id(level) !== id) level--
    return level
  }

  byte(level: number, field: Plan): number {
    return this.data[this.offsetOf(level) + field]
  }

  halfWord(level: number, field: Plan): number {
    return halfWordAt(this.data, this.offsetOf(level) + field)
  }

  name(level: number): string {
    return this.data.slice(this.offsetOf(level) + Plan.Name, this.endOfName(level)).toString()
  }

  build(level: number, field: Field): void {
    const data = this.data
    const end = this.offsetOf(level + 1)
    let at = this.endOfName(level)
    for (let y = 0; y < TILED_HEIGHT; y++, at += ROW_BYTES) {
      let walls = halfWordAt(data, at) | (data[at + 2] << 16)
      for (let cell = cellAt(0, y); walls; cell++, walls >>= 1)
        if (walls & 1) field.put(cell, Cell.Wall)
    }
    for (let content = 0, cell = 0; at < end; at++) {
      if (data[at]) field.put((cell += data[at]), content)
      else {
        content = data[++at]
        cell = data[++at] << ROW_SHIFT
      }
    }
  }

  private endOfName(level: number): number {
    return this.offsetOf(level) + Plan.Name + this.byte(level, Plan.NameBytes)
  }

  private offsetOf(level: number): number {
    return halfWordAt(this.data, Index.Offsets + 2 * level)
  }
}
