import { Button } from "../../hal/buttons"
import { SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../hal/handheld"
import { Glyph } from "../generated/font"
import { Ink } from "../generated/inks"
import { MenuTune } from "../generated/menu-tunes"
import { Scene } from "./scene"
import type { Stage } from "./stage"
import { HEADING_HEIGHT_PX, LINE_PITCH_PX, MARGIN_PX, paintPage, textRight } from "./text"

export type Action = () => void

export interface MenuItem {
  label: string
  /** `step` is -1 for Left, and otherwise 1. */
  choose: (step: number) => Promise<void> | void
  /** Shown on the right. Left and Right then choose too, and the row is redrawn. */
  value?: () => string
  /** Shown dimmed, and cannot be chosen. */
  disabled?: boolean
}

const LABEL_LEFT_PX = 7

/** A list to choose from, under a heading and any lines of explanation. It scrolls if it must. */
export class Menu extends Scene {
  cursor = 0
  /** Where the list starts. Subclasses move it to make room for their own drawing. */
  top: number
  private firstShown = 0

  constructor(
    stage: Stage,
    readonly heading: string,
    private readonly lines: string[],
    readonly items: MenuItem[],
    private readonly back: () => Promise<void> | void,
  ) {
    super(stage)
    this.repeatsHeld = true
    this.top = HEADING_HEIGHT_PX + 1 + lines.length * LINE_PITCH_PX
  }

  /** A long list overrides these two, so that the heap never holds all of it. */
  itemCount(): number {
    return this.items.length
  }

  itemAt(index: number): MenuItem {
    return this.items[index]
  }

  /** Draws what is behind and above the list. */
  paintBackdrop(): void {
    paintPage(this.display, this.heading)
    for (let line = 0; line < this.lines.length; line++) {
      this.display.text(
        this.lines[line],
        MARGIN_PX,
        HEADING_HEIGHT_PX + 3 + line * LINE_PITCH_PX,
        Ink.Mist,
      )
    }
  }

  override paint(): void {
    this.scrollToCursor()
    this.paintBackdrop()
    const end = Math.min(this.itemCount(), this.firstShown + this.rowCount())
    for (let index = this.firstShown; index < end; index++) this.paintRow(index)
  }

  override async press(button: Button): Promise<void> {
    const item = this.itemAt(this.cursor)
    const adjusts = item.value && (button === Button.Left || button === Button.Right)
    if (button === Button.Up || button === Button.Down)
      this.moveCursor(button === Button.Up ? -1 : 1)
    else if (button === Button.B) {
      this.stage.jukebox.play(MenuTune.Back)
      await this.back()
    } else if ((button === Button.A || adjusts) && !item.disabled) {
      this.stage.jukebox.play(adjusts ? MenuTune.Move : MenuTune.Choose)
      await item.choose(button === Button.Left ? -1 : 1)
      if (item.value) this.paintRow(this.cursor)
    }
  }

  /** @devsWhenUsed */
  override spoken(): string {
    const item = this.itemAt(this.cursor)
    let text = this.heading
    for (const line of this.lines) text += "\n" + line
    return `${text}\n${item.label}${item.value ? ": " + item.value() : ""}`
  }

  private moveCursor(step: number): void {
    const previous = this.cursor
    this.cursor = cycle(previous, step, 0, this.itemCount() - 1)
    this.stage.jukebox.play(MenuTune.Move)
    if (this.scrollToCursor())
      this.repaint(0, this.top, SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX - this.top)
    else {
      this.paintRow(previous)
      this.paintRow(this.cursor)
    }
  }

  /** Returns whether the list had to move. */
  private scrollToCursor(): boolean {
    const before = this.firstShown
    this.firstShown = Math.max(Math.min(before, this.cursor), this.cursor + 1 - this.rowCount())
    return this.firstShown !== before
  }

  private rowCount(): number {
    return ((SCREEN_HEIGHT_PX - this.top) / LINE_PITCH_PX) | 0
  }

  private paintRow(index: number): void {
    const display = this.display
    const item = this.itemAt(index)
    const row = index - this.firstShown
    const top = this.top + row * LINE_PITCH_PX
    const current = index === this.cursor
    display.beginPatch(0, top, SCREEN_WIDTH_PX, LINE_PITCH_PX)
    display.fillRect(0, top, SCREEN_WIDTH_PX, LINE_PITCH_PX, current ? Ink.Slate : Ink.Night)
    if (current) display.text(Glyph.Right, 0, top + 2, Ink.Gold)
    const dimInk = current ? Ink.Night : Ink.Slate
    display.text(
      item.label,
      LABEL_LEFT_PX,
      top + 2,
      item.disabled ? dimInk : current ? Ink.White : Ink.Mist,
    )
    if (item.value)
      textRight(display, item.value(), SCREEN_WIDTH_PX - MARGIN_PX, top + 2, Ink.Yellow)
    else if (row === 0 && index > 0) display.text(Glyph.Up, 73, top + 3, Ink.Gold)
    else if (row === this.rowCount() - 1 && index < this.itemCount() - 1)
      display.text(Glyph.Down, 73, top + 1, Ink.Gold)
    display.endPatch()
  }
}

/** Shows a few lines until the player has read them. */
export function showNotice(stage: Stage, heading: string, lines: string[], next: Action): void {
  const notice = new Menu(stage, heading, lines, [{ label: "OK", choose: next }], next)
  notice.top = SCREEN_HEIGHT_PX - LINE_PITCH_PX
  stage.show(notice)
}

/** A row that turns something on and off. */
export function toggle(label: string, isOn: () => boolean, flip: Action): MenuItem {
  return { label: label, value: (): string => (isOn() ? "On" : "Off"), choose: flip }
}

/** Steps through `min` to `max`, going round at the ends. */
export function cycle(value: number, step: number, min: number, max: number): number {
  return value + step > max ? min : value + step < min ? max : value + step
}
