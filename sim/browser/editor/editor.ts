import type { Font } from "../../../tools/assets/font"
import { byId, onClick } from "../elements"
import {
  BLANK_DRAFT,
  COLUMNS,
  type Draft,
  GROUND,
  judge,
  PORTALS,
  SETTINGS,
  STARTS,
  textOf,
  type Verdict,
  WALL,
  withCell,
} from "./draft"
import { History } from "./history"
import { MazeGrid } from "./maze-grid"
import { paintMaze } from "./maze-picture"
import { wordsOf } from "./verdict-words"

/** Where a pen's mark is drawn for its button: clear of the edge and of the start. */
const SAMPLE_CELL = COLUMNS + 1

/** Draws on a draft, and says after each change whether it is sound. */
export class Editor {
  verdict: Verdict = {}
  private history: History<Draft> = new History(BLANK_DRAFT)
  /** By maze, so that Undo never turns one into another. */
  private readonly histories = new Map<number, History<Draft>>()
  private readonly grid: MazeGrid = new MazeGrid((cell) => this.beginStroke(cell))
  private readonly tools: HTMLInputElement[] = [...byId("pens").querySelectorAll("input")]
  private lastSet: number | undefined

  /** `onEdit` hears of what the user does, and not of what `open` brings in. */
  constructor(
    private readonly font: Font,
    private readonly onEdit: (draft: Draft) => void,
  ) {
    for (const setting of SETTINGS) {
      const field = byId<HTMLInputElement>(`maze-${setting}`)
      field.addEventListener("input", () =>
        this.edit({ ...this.draft, [setting]: field.value }, field),
      )
    }
    onClick("undo", () => this.travel("undo"))
    onClick("redo", () => this.travel("redo"))
    addEventListener("keydown", (event) => byId("editor").offsetParent && this.onKeyDown(event))
  }

  get draft(): Draft {
    return this.history.present
  }

  /** If another tab has changed this maze since it was last open here, Undo takes that back. */
  open(id: number, draft: Draft): void {
    this.history = this.histories.get(id) ?? new History(draft)
    this.histories.set(id, this.history)
    if (textOf(draft) !== textOf(this.draft)) this.history.change(draft)
    this.show()
  }

  /** The player may have chosen other colours since the last time. */
  paintPens(): void {
    for (const { value, nextElementSibling } of this.tools) {
      const sample = withCell(BLANK_DRAFT, SAMPLE_CELL, value)
      paintMaze(nextElementSibling as HTMLCanvasElement, sample, { cell: SAMPLE_CELL })
    }
  }

  forget(id: number): void {
    this.histories.delete(id)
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
    if ((event.target as Element).closest?.("input[type=text], dialog") || event.altKey) return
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
    for (const id of ["play-maze", "share-maze", "send-maze"])
      byId<HTMLButtonElement>(id).disabled = !maze
    byId("verdict").textContent = wordsOf(draft, this.verdict)
    byId("verdict").classList.toggle("faulty", !maze)
  }
}
