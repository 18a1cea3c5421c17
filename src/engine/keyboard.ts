import { Button } from "../../hal/buttons"
import { SCREEN_WIDTH_PX } from "../../hal/handheld"
import { Ink } from "../generated/inks"
import { MenuTune } from "../generated/menu-tunes"
import { type Action, cycle } from "./menu"
import { Scene } from "./scene"
import type { Stage } from "./stage"
import { MARGIN_PX, TEXT_WIDTH_PX } from "./text"

/** Every key, in reading order. The rest of the last row is one wide OK key. */
export const KEYS = "abcdefghijklmnopqrstuvwxyz0123456789 '-.,!?:;\"()[]{}+*/=<>%&#@_\\|^~`$°²×"
export const KEY_COLUMNS = 13
export const KEY_ROWS = 6
const OK_KEY = KEYS.length
const KEY_WIDTH_PX = 6
const KEY_HEIGHT_PX = 9
const OK_INDENT_PX = 13
const KEYS_LEFT_PX = 1
const KEYS_TOP_PX = 10
/** More than can ever fit on the line. */
const MAX_SHOWN_LENGTH = 38

/** Text entry with a d-pad, which wraps at every edge. A types; B deletes, then backs out. */
export class Keyboard extends Scene {
  private row = 0
  private column = 0
  private typed = ""

  constructor(
    stage: Stage,
    private readonly maxLength: number,
    private readonly submit: (typed: string) => void,
    private readonly back: Action,
  ) {
    super(stage)
    this.repeatsHeld = true
  }

  override paint(): void {
    this.display.clear(Ink.Night)
    this.paintTyped()
    for (let key = 0; key <= OK_KEY; key++) this.paintKey(key)
  }

  override async press(button: Button): Promise<void> {
    const key = this.currentKey()
    if (button <= Button.Left) {
      this.moveCursor(button)
      this.paintKey(key)
      this.paintKey(this.currentKey())
    } else if (button === Button.A && key === OK_KEY) this.submit(this.typed)
    else if (button === Button.B && !this.typed) this.back()
    else if (button !== Button.Pause) {
      const typed = button === Button.A ? this.typed + KEYS.charAt(key) : this.typed.slice(0, -1)
      if (typed.length <= this.maxLength) this.typed = typed
      this.stage.jukebox.play(MenuTune.Move)
      this.paintTyped()
    }
  }

  private currentKey(): number {
    return Math.min(this.row * KEY_COLUMNS + this.column, OK_KEY)
  }

  private moveCursor(direction: Button): void {
    if (direction === Button.Up || direction === Button.Down) {
      this.row = cycle(this.row, direction === Button.Up ? -1 : 1, 0, KEY_ROWS - 1)
      return
    }
    const lastColumn = this.row === KEY_ROWS - 1 ? OK_KEY % KEY_COLUMNS : KEY_COLUMNS - 1
    this.column = cycle(
      Math.min(this.column, lastColumn),
      direction === Button.Left ? -1 : 1,
      0,
      lastColumn,
    )
  }

  /** A long text slides left, to keep its end in view. */
  private paintTyped(): void {
    const display = this.display
    const shown = this.typed.slice(-MAX_SHOWN_LENGTH) + "_"
    display.beginPatch(0, 0, SCREEN_WIDTH_PX, KEYS_TOP_PX - 1)
    display.fillRect(0, 0, SCREEN_WIDTH_PX, KEYS_TOP_PX - 1, Ink.Gold)
    display.text(
      shown,
      MARGIN_PX + Math.min(0, TEXT_WIDTH_PX - display.textWidth(shown)),
      2,
      Ink.Night,
    )
    if (!this.typed) display.text("A: type  B: back", 14, 2, Ink.Soil)
    display.endPatch()
  }

  private paintKey(key: number): void {
    const display = this.display
    const column = key % KEY_COLUMNS
    const x = KEYS_LEFT_PX + column * KEY_WIDTH_PX
    const y = KEYS_TOP_PX + ((key - column) / KEY_COLUMNS) * KEY_HEIGHT_PX
    const widthPx = key === OK_KEY ? (KEY_COLUMNS - column) * KEY_WIDTH_PX : KEY_WIDTH_PX
    const current = key === this.currentKey()
    const label = key === OK_KEY ? "OK" : KEYS.charAt(key)
    const isShaded = key === OK_KEY || label === " "
    display.fillRect(
      x,
      y,
      widthPx,
      KEY_HEIGHT_PX,
      current ? Ink.Yellow : isShaded ? Ink.Slate : Ink.Night,
    )
    display.text(
      label,
      x + (key === OK_KEY ? OK_INDENT_PX : 1),
      y + 2,
      current ? Ink.Night : Ink.White,
    )
  }
}
