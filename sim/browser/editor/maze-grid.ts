import { byId, element } from "../elements"
import { barrenCells, COLUMNS, type Draft, GROUND, ROWS, STARTS, type Verdict, WALL } from "./draft"
import { paintMaze } from "./maze-picture"

/** Begins a stroke on a cell, and returns what to do on each further cell of it. */
export type Pen = (cell: number) => (cell: number) => void

// prettier-ignore
const STEP_OF_KEY: Partial<Record<string, [across: number, down: number]>> = {
  ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0],
}
const HEADINGS = ["up", "right", "down", "left"]

/** The picture, as a grid that a screen reader can walk. It turns pointers and keys into strokes. */
export class MazeGrid {
  cursor = 0
  private readonly grid: HTMLElement = byId("maze")
  private readonly cells: HTMLElement[] = []
  private stroke: ReturnType<Pen> | undefined

  constructor(private readonly pen: Pen) {
    for (let row = 0; row < ROWS; row++) {
      const line = this.grid.appendChild(element("div", { role: "row" }))
      for (let column = 0; column < COLUMNS; column++) {
        const id = `cell-${this.cells.length}`
        this.cells.push(line.appendChild(element("div", { role: "gridcell", id })))
      }
    }
    this.moveCursor(0)
    this.grid.addEventListener("pointerdown", (event) => this.onPointerDown(event))
    this.grid.addEventListener("pointermove", (event) => this.onPointerMove(event))
    this.grid.addEventListener("keydown", (event) => this.onKeyDown(event))
    for (const type of ["lostpointercapture", "blur"])
      this.grid.addEventListener(type, () => (this.stroke = undefined))
    this.grid.addEventListener("keyup", ({ key }) => {
      if (key === " " || key === "Enter") this.stroke = undefined
    })
  }

  show(draft: Draft, { maze, error }: Verdict): void {
    paintMaze(byId("maze-picture"), draft)
    const barren = new Set(maze && barrenCells(draft, maze))
    this.cells.forEach((cell, at) => {
      const character = draft.cells[at]
      cell.dataset.holds = character
      cell.classList.toggle("barren", barren.has(at))
      cell.classList.toggle("faulty", error?.cell === at)
      cell.ariaLabel = `${nameOf(character)}${barren.has(at) ? ", no food lands here" : ""}`
    })
  }

  private onPointerDown(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary) return
    this.grid.setPointerCapture(event.pointerId)
    this.moveCursor(this.cellUnder(event))
    this.stroke = this.pen(this.cursor)
  }

  /** A quick pointer skips cells, so the line between two reports is drawn too. */
  private onPointerMove(event: PointerEvent): void {
    if (!this.stroke || !this.grid.hasPointerCapture(event.pointerId)) return
    const [from, to] = [placeOf(this.cursor), placeOf(this.cellUnder(event))]
    const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]))
    for (let step = 1; step <= steps; step++) {
      const [x, y] = from.map((start, axis) => start + ((to[axis] - start) * step) / steps)
      this.moveCursor(cellAt(Math.round(x), Math.round(y)))
      this.stroke(this.cursor)
    }
  }

  /** Space draws, and goes on drawing under the arrows while it is held. */
  private onKeyDown(event: KeyboardEvent): void {
    const step = STEP_OF_KEY[event.key]
    if (event.altKey || (!step && event.key !== " " && event.key !== "Enter")) return
    event.preventDefault()
    if (step) {
      const [x, y] = placeOf(this.cursor)
      this.moveCursor(cellAt(x + step[0], y + step[1]))
      this.stroke?.(this.cursor)
    } else if (!event.repeat) this.stroke = this.pen(this.cursor)
  }

  private cellUnder({ clientX, clientY }: PointerEvent): number {
    const { left, top, width, height } = this.cells[0].getBoundingClientRect()
    return cellAt(Math.floor((clientX - left) / width), Math.floor((clientY - top) / height))
  }

  private moveCursor(cell: number): void {
    this.cells[this.cursor].classList.remove("cursor")
    this.cursor = cell
    this.cells[cell].classList.add("cursor")
    this.grid.setAttribute("aria-activedescendant", this.cells[cell].id)
  }
}

export function placeOf(cell: number): [x: number, y: number] {
  return [cell % COLUMNS, Math.floor(cell / COLUMNS)]
}

/** The nearest cell, for a place beyond the edge. */
function cellAt(x: number, y: number): number {
  return Math.max(0, Math.min(y, ROWS - 1)) * COLUMNS + Math.max(0, Math.min(x, COLUMNS - 1))
}

function nameOf(character: string): string {
  if (character === GROUND) return "ground"
  if (character === WALL) return "wall"
  const heading = HEADINGS[STARTS.indexOf(character)]
  return heading ? `start, facing ${heading}` : `portal ${character}`
}
