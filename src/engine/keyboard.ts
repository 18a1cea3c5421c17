import { Button } from "../../hal/buttons"
import { SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../hal/handheld"
import { Glyph } from "../generated/font"
import { Ink } from "../generated/inks"
import { MenuTune } from "../generated/menu-tunes"
import { type Action, cycle } from "./menu"
import type { Passage } from "./passage"
import { Scene, standStill } from "./scene"
import type { Stage } from "./stage"
import { LINE_PITCH_PX, MARGIN_PX, TEXT_WIDTH_PX } from "./text"

export const OK_KEY = "\n"
/** Every key, in reading order, on two pages. */
export const KEYS =
  "abcdefghijklmnopqrstuvwxyz0123456789 -\n'.,!?:;\"()[]{}+*/=<>%&#@_\\|^~`$°²×    \n"
export const KEY_COLUMNS = 13
export const KEY_ROWS = 6
const PAGE_KEYS = 3 * KEY_COLUMNS
const KEY_WIDTH_PX = 6
const KEYS_TOP_PX = 37
const QUESTION_LINES = 3
const TYPED_TOP_PX = QUESTION_LINES * LINE_PITCH_PX
/** A longer question moves on by a line this often. */
const SCROLL_MS = 1800
/** More than can ever fit on the line. */
const MAX_SHOWN_LENGTH = 38

/** Text entry with a d-pad, under the question. Every edge wraps. A types; B deletes, then backs out. */
export class Keyboard extends Scene {
  private key = 0
  private typed = ""
  private firstLine = 0
  /** Whether the d-pad was used last, so that Enter presses the key on the screen. */
  private isSteered = false

  constructor(
    stage: Stage,
    private readonly question: Passage,
    private readonly maxLength: number,
    private readonly submit: (typed: string) => void,
    private readonly back: Action,
  ) {
    super(stage)
    this.repeatsHeld = this.takesText = this.takesEnter = true
    this.suspend = standStill
    this.tickMs = SCROLL_MS
  }

  override paint(): void {
    this.display.clear(Ink.Night)
    this.paintQuestion()
    this.paintTyped()
    const first = this.key < PAGE_KEYS ? 0 : PAGE_KEYS
    for (let key = first; key < first + PAGE_KEYS; key++) this.paintKey(key)
  }

  override async press(button: Button): Promise<void> {
    if (button <= Button.Left) this.moveCursor(button)
    else if (button === Button.A) this.enterKey(KEYS.charAt(this.key))
    else if (button === Button.B && !this.typed) this.back()
    else if (button === Button.B) this.enterKey("\b")
  }

  override tick(): void {
    if (this.question.lineCount <= QUESTION_LINES) return
    this.firstLine = cycle(this.firstLine, 1, 0, this.question.lineCount - QUESTION_LINES)
    this.paintQuestion()
  }

  /** @devsWhenUsed */
  override type(character: string): void {
    if (character !== OK_KEY) this.isSteered = false
    if (this.isSteered) this.enterKey(KEYS.charAt(this.key))
    else if (character !== OK_KEY || this.typed) this.enterKey(character)
  }

  /** @devsWhenUsed */
  override spoken(): string {
    const key = KEYS.charAt(this.key)
    return `Your answer\n${this.typed}\nKey: ${key === OK_KEY ? "OK" : key.trim() || "space"}`
  }

  private enterKey(key: string): void {
    if (key === OK_KEY) {
      this.submit(this.typed)
      return
    }
    if (key === "\b") this.typed = this.typed.slice(0, -1)
    else if (this.typed.length < this.maxLength) this.typed += key
    this.stage.jukebox.play(MenuTune.Move)
    this.paintTyped()
  }

  private moveCursor(direction: Button): void {
    const old = this.key
    this.isSteered = true
    const rowStart = old - (old % KEY_COLUMNS)
    const step = direction === Button.Up || direction === Button.Left ? -1 : 1
    if (direction & 1) this.key = (old + step * KEY_COLUMNS + KEYS.length) % KEYS.length
    else this.key = cycle(old, step, rowStart, rowStart + KEY_COLUMNS - 1)
    if (old < PAGE_KEYS !== this.key < PAGE_KEYS)
      this.repaint(0, KEYS_TOP_PX, SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX - KEYS_TOP_PX)
    else {
      this.paintKey(old)
      this.paintKey(this.key)
    }
  }

  private paintQuestion(): void {
    const display = this.display
    display.beginPatch(0, 0, SCREEN_WIDTH_PX, TYPED_TOP_PX)
    display.fillRect(0, 0, SCREEN_WIDTH_PX, TYPED_TOP_PX, Ink.Night)
    for (let row = 0; row < QUESTION_LINES; row++)
      display.text(
        this.question.line(this.firstLine + row),
        MARGIN_PX,
        2 + row * LINE_PITCH_PX,
        Ink.Sky,
      )
    display.endPatch()
  }

  /** A long text slides left, to keep its end in view. */
  private paintTyped(): void {
    const display = this.display
    const shown = this.typed
      ? this.typed.slice(-MAX_SHOWN_LENGTH) + "_"
      : this.stage.handheld.hasKeyboard
        ? "_  Type, then Enter"
        : `_   ${Glyph.ButtonA} type  ${Glyph.ButtonB} back`
    display.beginPatch(0, TYPED_TOP_PX, SCREEN_WIDTH_PX, LINE_PITCH_PX)
    display.fillRect(0, TYPED_TOP_PX, SCREEN_WIDTH_PX, LINE_PITCH_PX, Ink.Gold)
    display.text(
      shown,
      MARGIN_PX + Math.min(0, TEXT_WIDTH_PX - display.textWidth(shown)),
      TYPED_TOP_PX + 2,
      Ink.Night,
    )
    display.endPatch()
  }

  private paintKey(key: number): void {
    const x = 1 + (key % KEY_COLUMNS) * KEY_WIDTH_PX
    const y = KEYS_TOP_PX + (((key % PAGE_KEYS) / KEY_COLUMNS) | 0) * LINE_PITCH_PX
    const current = key === this.key
    const label = KEYS.charAt(key)
    const isOk = label === OK_KEY
    const shade = isOk || label === " " ? Ink.Slate : Ink.Night
    this.display.fillRect(x, y, KEY_WIDTH_PX, LINE_PITCH_PX, current ? Ink.Yellow : shade)
    this.display.text(
      isOk ? Glyph.Check : label,
      x + 1,
      y + 2,
      current ? Ink.Night : isOk ? Ink.Lime : Ink.White,
    )
  }
}
