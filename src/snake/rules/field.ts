import type { Dice } from "../../engine/dice"

/** Clockwise, and numbered as the buttons are. */
export enum Direction {
  None,
  Up,
  Right,
  Down,
  Left,
}

export enum Cell {
  Free,
  Apple,
  /** An apple in the dim half of its blinking. */
  Spoiling,
  Bonus,
  /** This and all after it are fatal. */
  Body,
  Wall,
  Edge,
  /** Nothing ever stands on these two: a step toward one comes out somewhere else. */
  WrappingEdge = 32,
  /** Plus the pair's number, from 0 to 3. */
  Portal,
}

/** Masks the byte of a cell that can be entered down to its Cell. */
export const CONTENT = 7
/** Set beside the Cell where food may never land. */
export const BARREN = 8
/** Set beside Cell.Body where a gliding snake has eaten, until its tail has passed. */
export const SWALLOWED = 16

// A cell is one number: its row times 64, plus its column. Row and column 0 are the edge, so
// a step is one addition with no bounds check, and 0 can mean "no cell".
export const ROW_SHIFT = 6
export const ROW_STRIDE = 1 << ROW_SHIFT
export const COLUMN_MASK = ROW_STRIDE - 1
export const MAX_CELL = 32 * ROW_STRIDE - 1

export const STEP: number[] = [0, -ROW_STRIDE, 1, ROW_STRIDE, -1]
export const REVERSE: Direction[] = [
  Direction.None,
  Direction.Down,
  Direction.Left,
  Direction.Up,
  Direction.Right,
]

/** A native search for each free cell to skip is quicker than a scan, up to about this many. */
const SEARCHES_BEFORE_SCAN = 15

/** The cell at (x, y), counted from 0 inside the edge. */
export function cellAt(x: number, y: number): number {
  return ((y + 1) << ROW_SHIFT) + x + 1
}

export function columnOf(cell: number): number {
  return cell & COLUMN_MASK
}

export function rowOf(cell: number): number {
  return cell >> ROW_SHIFT
}

/** The occupancy grid. */
export class Field {
  readonly cells: Buffer
  /** How many cells of each row could take food, so that one can be picked without searching. */
  readonly freeInRow: Buffer
  freeCount = 0

  constructor(
    readonly width: number,
    readonly height: number,
    readonly wraps: boolean,
  ) {
    this.cells = Buffer.alloc((height + 2) << ROW_SHIFT)
    this.freeInRow = Buffer.alloc(height + 2)
    this.empty()
  }

  /** Leaves nothing but the edge. */
  empty(): void {
    const width = this.width
    const line = Buffer.alloc(width + 2)
    const edge = this.wraps ? Cell.WrappingEdge : Cell.Edge
    line[0] = line[width + 1] = edge
    for (let row = 1; row <= this.height; row++) {
      this.cells.set(line, row << ROW_SHIFT)
      this.freeInRow[row] = width
    }
    for (let column = 1; column <= width; column++) line[column] = edge
    this.cells.set(line, 0)
    this.cells.set(line, (this.height + 1) << ROW_SHIFT)
    this.freeCount = width * this.height
  }

  /**
   * Where a step leads, round a wrapping edge and through any portals.
   * @hot
   */
  neighbor(cell: number, direction: Direction): number {
    const next = cell + STEP[direction]
    return this.cells[next] < Cell.WrappingEdge ? next : this.beyond(next, direction)
  }

  contentOf(cell: number): Cell {
    return this.cells[cell] & CONTENT
  }

  contains(cell: number): boolean {
    const row = cell >> ROW_SHIFT
    const column = cell & COLUMN_MASK
    return row >= 1 && row <= this.height && column >= 1 && column <= this.width
  }

  /** `content` is a Cell other than Free, or BARREN. */
  put(cell: number, content: number): void {
    const old = this.cells[cell]
    this.cells[cell] = (old & BARREN) | content
    if (old) return
    this.freeInRow[cell >> ROW_SHIFT]--
    this.freeCount--
  }

  clear(cell: number): void {
    const barren = this.cells[cell] & BARREN
    this.cells[cell] = barren
    if (barren) return
    this.freeInRow[cell >> ROW_SHIFT]++
    this.freeCount++
  }

  /**
   * Clears the cell that a tail leaves, and then fills the one that its head enters.
   * @hot
   */
  shiftBody(from: number, to: number): void {
    const cells = this.cells
    if (cells[to] | (cells[from] & BARREN)) {
      this.clear(from)
      return this.put(to, Cell.Body)
    }
    // Nearly always both could take food, and the free cells stay as many.
    cells[from] = Cell.Free
    cells[to] = Cell.Body
    const freeInRow = this.freeInRow
    freeInRow[from >> ROW_SHIFT]++
    freeInRow[to >> ROW_SHIFT]--
  }

  /** Any free cell, each as likely, in at most one pass down the rows and one along. 0 if none. */
  pickFree(dice: Dice): number {
    const total = this.freeCount
    if (!total) return 0
    const cells = this.cells
    const freeInRow = this.freeInRow
    let skip = dice.below(total)
    // Count in from the nearer end, two rows at a time, to just past the row; then step back.
    let row = 1
    if (2 * skip < total) {
      for (; skip >= 0; row += 2) skip -= freeInRow[row] + freeInRow[row + 1]
      while (skip < 0) skip += freeInRow[--row]
    } else {
      row = this.height + 1
      for (skip -= total; skip < 0; row -= 2) skip += freeInRow[row - 1] + freeInRow[row - 2]
      while (skip >= freeInRow[row]) skip -= freeInRow[row++]
    }
    let cell = row << ROW_SHIFT
    let fromRight = freeInRow[row] - skip
    if (fromRight + skip === this.width) return cell + 1 + skip
    if (skip < SEARCHES_BEFORE_SCAN) {
      for (; skip >= 0; skip--) cell = cells.indexOf(Cell.Free, cell + 1)
      return cell
    }
    for (cell += this.width; fromRight; cell -= 1) if (!cells[cell]) fromRight -= 1
    return cell + 1
  }

  /** The first cell from `cell` on that something can stand on. */
  private beyond(cell: number, direction: Direction): number {
    const cells = this.cells
    const kind = cells[cell]
    if (kind < Cell.WrappingEdge) return cell
    if (kind === Cell.WrappingEdge)
      return this.beyond(
        cell - STEP[direction] * (direction & 1 ? this.height : this.width),
        direction,
      )
    const first = cells.indexOf(kind)
    const twin = first === cell ? cells.indexOf(kind, first + 1) : first
    return this.beyond(twin + STEP[direction], direction)
  }
}
