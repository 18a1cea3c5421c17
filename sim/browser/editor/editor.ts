import type { Font } from "../../../tools/assets/font"
import { byId, onClick } from "../elements"
import {
  type Draft,
  GROUND,
  judge,
  PORTALS,
  SETTINGS,
  STARTS,
  type Verdict,
  WALL,
  withCell,
} from "./draft"
import { History } from "./history"
import { MazeGrid, placeOf } from "./maze-grid"

/** Draws on a draft, and says after each change whether it is sound. */
export class Editor {
  verdict: Verdict = {}
  private readonly history: History<Draft>
  private readonly grid: MazeGrid = new MazeGrid((cell) => this.beginStroke(cell))
  private readonly tools: HTMLInputElement[] = [...byId("pens").querySelectorAll("input")]
  private lastSet: number | undefined

  /** `onEdit` hears of what the user does, and not of what `open` brings in. */
  constructor(
    first: Draft,
    private readonly font: Font,
    private readonly onEdit: (draft: Draft) => void,
  ) {
    this.history = new History(first)
    for (const setting of SETTINGS) {
      const field = byId<HTMLInputElement>(`maze-${setting}`)
      field.addEventListener("input", () =>
        this.edit({ ...this.draft, [setting]: field.value }, field),
      )
    }
    onClick("undo", () => this.travel("undo"))
    onClick("redo", () => this.travel("redo"))
    addEventListener("keydown", (event) => byId("editor").offsetParent && this.onKeyDown(event))
    this.show()
  }

  get draft(): Draft {
    return this.history.present
  }

  /** Undo brings back what was there. */
  open(draft: Draft): void {
    this.history.change(draft)
    this.show()
  }

  edit(draft: Draft, gesture?: unknown): void {
    this.history.change(draft, gesture)
    this.show()
    this.onEdit(this.draft)
  }

  private travel(direction: "undo" | "redo"): void {
    this.history[direction]()
    this.edit(this.draft)
  }

  /** A pen on its own mark undoes it, or turns the start. Only walls and the eraser draw lines. */
  private beginStroke(first: number): (cell: number) => void {
    const [pen, found] = [this.tools.find((tool) => tool.checked)!.value, this.draft.cells[first]]
    const isStart = STARTS.includes(pen)
    let character = found === pen ? GROUND : pen
    if (isStart) {
      const start = [...this.draft.cells].find((each) => STARTS.includes(each))
      const heading = STARTS.indexOf(start ?? pen)
      character = STARTS[(heading + Number(STARTS.includes(found))) % STARTS.length]
    }
    const gesture = {}
    const draw = (cell: number): void =>
      this.edit(withCell(this.draft, cell, character, this.lastSet), gesture)
    draw(first)
    this.lastSet = first
    return (cell) => {
      if (isStart || PORTALS.includes(pen)) return
      if (pen === GROUND || [GROUND, WALL].includes(this.draft.cells[cell])) draw(cell)
    }
  }

  private onKeyDown(event: KeyboardEvent): void {
    if ((event.target as Element).matches?.("input[type=text]") || event.altKey) return
    const key = event.key.toLowerCase()
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" && key !== "y") return
      event.preventDefault()
      this.travel(key === "z" && !event.shiftKey ? "undo" : "redo")
    } else {
      const tool = this.tools.find((each) => each.getAttribute("aria-keyshortcuts") === key)
      if (tool) tool.checked = true
    }
  }

  private show(): void {
    const { draft, history } = this
    const { maze, error } = (this.verdict = judge(draft, this.font))
    this.grid.show(draft, this.verdict)
    for (const setting of SETTINGS) {
      const field = byId<HTMLInputElement>(`maze-${setting}`)
      if (field.value !== draft[setting]) field.value = draft[setting]
      field.ariaInvalid = String(error?.setting === setting)
    }
    byId<HTMLInputElement>("maze-par").placeholder = maze ? String(maze.par) : ""
    byId<HTMLButtonElement>("undo").disabled = !history.canUndo
    byId<HTMLButtonElement>("redo").disabled = !history.canRedo
    for (const id of ["play-maze", "send-maze"]) byId<HTMLButtonElement>(id).disabled = !maze
    byId("verdict").textContent = wordsOf(this.verdict)
    byId("verdict").classList.toggle("faulty", !maze)
  }
}

function wordsOf({ maze, error, warning }: Verdict): string {
  if (maze) {
    const note = warning ? ` Note: ${warning}.` : ""
    return `A sound maze. Food can land on the ${maze.fertile.size} dotted cells.${note}`
  }
  if (error!.cell === undefined) return `${error!.cause}.`
  const [x, y] = placeOf(error!.cell)
  return `Row ${y + 1}, column ${x + 1}: ${error!.cause}.`
}
