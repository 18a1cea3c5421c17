import { Button } from "../../hal/buttons"
import { SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../hal/handheld"
import { Glyph } from "../generated/font"
import { Ink } from "../generated/inks"
import { MenuTune } from "../generated/menu-tunes"
import { type Action, cycle } from "./menu"
import type { Passage } from "./passage"
import { Scene, standStill } from "./scene"
import type { Stage } from "./stage"
import { LINE_PITCH_PX, MARGIN_PX } from "./text"

export const OK_KEY = "\n"
/** Every key, in reading order, on two pages. */
export const KEYS =
  "abcdefghijklmnopqrstuvwxyz0123456789 -\n'.,!?:;\"()[]{}+*/=<>%&#@_\\|^~`$°²×-   \n"
export const KEY_COLUMNS = 13
export const KEY_ROWS = 6
const PAGE_KEYS = 3 * KEY_COLUMNS
const KEY_WIDTH_PX = 6
const KEYS_TOP_PX = 37
const QUESTION_LINES = 4
const QUESTION_PITCH_PX = 7
const TYPED_TOP_PX = QUESTION_LINES * QUESTION_PITCH_PX
/** The page's number follows the typed text. */
const TYPED_WIDTH_PX = 57
const PAGE_LEFT_PX = 61
/** With `showClues`, the first page's hyphen gives way to it. */
export const CLUES_KEY = PAGE_KEYS - 2
/** A longer question moves on by a line this often. */
const SCROLL_MS = 1800
/** More than can ever fit on the line. */
const MAX_SHOWN_LENGTH = 38

/** Text entry with a d-pad, under the question. Every edge wraps. A types; B deletes, then backs out. */
export class Keyboard extends Scene {
  /** Gives the keyboard a key with a scroll on it. */
  showClues?: Action
  private key = 0
  /** Shown until the next key. */
  private refusal?: string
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
    this.display.clear(Ink.Black)
    this.paintQuestion()
    this.paintTyped()
    const first = this.key < PAGE_KEYS ? 0 : PAGE_KEYS
    for (let key = first; key < first + PAGE_KEYS; key++) this.paintKey(key)
  }

  override async press(button: Button): Promise<void> {
    if (button <= Button.Left) this.moveCursor(button)
    else if (button === Button.A) this.pressKey()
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
    if (this.isSteered) this.pressKey()
    else if (character !== OK_KEY || this.typed) this.enterKey(character)
  }

  /** @devsWhenUsed */
  override spoken(): string {
    const label = this.labelOf(this.key)
    const key =
      label === Glyph.Check ? "OK" : label === Glyph.Scroll ? "clues" : label.trim() || "space"
    let question = ""
    for (let line = 0; line < this.question.lineCount; line++)
      question += this.question.line(line) + " "
    return `Your answer\n${question}\n${this.refusal || this.typed}\nKey: ${key}`
  }

  /** Wipes what was typed, and shows a few words in its place. */
  refuse(refusal: string): void {
    this.typed = ""
    this.refusal = refusal
    this.paintTyped()
  }

  private labelOf(key: number): string {
    if (key === CLUES_KEY && this.showClues) return Glyph.Scroll
    return KEYS.charAt(key) === OK_KEY ? Glyph.Check : KEYS.charAt(key)
  }

  private pressKey(): void {
    if (this.key === CLUES_KEY && this.showClues) this.showClues()
    else this.enterKey(KEYS.charAt(this.key))
  }

  private enterKey(key: string): void {
    this.refusal = undefined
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
      this.repaint(0, TYPED_TOP_PX, SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX - TYPED_TOP_PX)
    else {
      this.paintKey(old)
      this.paintKey(this.key)
    }
  }

  private paintQuestion(): void {
    const display = this.display
    display.beginPatch(0, 0, SCREEN_WIDTH_PX, TYPED_TOP_PX)
    display.fillRect(0, 0, SCREEN_WIDTH_PX, TYPED_TOP_PX, Ink.Black)
    for (let row = 0; row < QUESTION_LINES; row++)
      display.text(
        this.question.line(this.firstLine + row),
        MARGIN_PX,
        1 + row * QUESTION_PITCH_PX,
        Ink.Sky,
      )
    display.endPatch()
  }

  /** A long text slides left, to keep its end in view. */
  private paintTyped(): void {
    const display = this.display
    const advice = this.stage.handheld.hasKeyboard
      ? "Type, then Enter"
      : `${Glyph.ButtonA} type ${Glyph.ButtonB} back`
    const shown = this.typed ? this.typed.slice(-MAX_SHOWN_LENGTH) + "_" : this.refusal || advice
    const left = MARGIN_PX + Math.min(0, TYPED_WIDTH_PX - display.textWidth(shown))
    const page = this.key < PAGE_KEYS ? "1/2" + Glyph.Down : "2/2" + Glyph.Up
    display.beginPatch(0, TYPED_TOP_PX, SCREEN_WIDTH_PX, LINE_PITCH_PX)
    display.fillRect(0, TYPED_TOP_PX, SCREEN_WIDTH_PX, LINE_PITCH_PX, Ink.Black)
    display.text(shown, left, TYPED_TOP_PX + 2, this.refusal ? Ink.Red : Ink.Yellow)
    display.text(page, PAGE_LEFT_PX, TYPED_TOP_PX + 2, Ink.Mist)
    display.endPatch()
  }

  private paintKey(key: number): void {
    const x = 1 + (key % KEY_COLUMNS) * KEY_WIDTH_PX
    const y = KEYS_TOP_PX + (((key % PAGE_KEYS) / KEY_COLUMNS) | 0) * LINE_PITCH_PX
    const current = key === this.key
    const label = this.labelOf(key)
    const isSpecial = label === " " || label !== KEYS.charAt(key)
    const shade = isSpecial ? Ink.Slate : Ink.Night
    this.display.fillRect(x, y, KEY_WIDTH_PX, LINE_PITCH_PX, current ? Ink.Yellow : shade)
    this.display.text(label, x + 1, y + 2, current ? Ink.Night : Ink.White)
  }
}
