import { Button } from "../../hal/buttons"
import { SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../hal/handheld"
import { FIRST_SYMBOL, Glyph, SYMBOL_INKS } from "../generated/font"
import { Ink } from "../generated/inks"
import { MenuTune } from "../generated/menu-tunes"
import { Scene } from "./scene"
import type { Stage } from "./stage"
import {
  BODY_TOP_PX,
  FOOTER_TOP_PX,
  HEADING_HEIGHT_PX,
  LINE_PITCH_PX,
  MARGIN_PX,
  paintPage,
  textRight,
} from "./text"

export type Action = () => void

export interface MenuItem {
  label: string
  /** `step` is -1 for Left, and otherwise 1. */
  choose: (step: number) => Promise<void> | void
  /** Shown on the right. Left and Right then choose too, and the row is redrawn. */
  value?: () => string
  /** Whether holding Left or Right keeps changing the value. */
  repeats?: boolean
  /** Shown with a lock, and cannot be chosen. */
  disabled?: boolean
  /** One line, shown under the list while the cursor is here, if the menu `showsHints`. */
  hint?: string
  /** A glyph before the label. */
  icon?: string
  /** A glyph on the right. */
  badge?: string
  badgeInk?: Ink
}

const LABEL_LEFT_PX = 6
const ICON_PITCH_PX = 10
const SCROLL_BAR_PX = 2
const SCROLL_BAR_LEFT_PX = SCREEN_WIDTH_PX - SCROLL_BAR_PX
const HINT_TOP_PX = SCREEN_HEIGHT_PX - LINE_PITCH_PX

/** A list to choose from, under a heading and any lines of explanation. It scrolls if it must. */
export class Menu extends Scene {
  cursor = 0
  /** Where the list starts. Subclasses move it to make room for their own drawing. */
  top: number
  left = 0
  right: number = SCREEN_WIDTH_PX
  showsHints = false
  /** Hears of each row that is chosen, before the row does. */
  onChoose?: (row: number) => void
  private firstShown = 0
  /** The last row in view, if the list goes on below it. */
  private rowWithMore?: number

  constructor(
    stage: Stage,
    readonly heading: string,
    private readonly lines: string[],
    readonly items: MenuItem[],
    private readonly back: () => Promise<void> | void,
  ) {
    super(stage)
    // Over a paused game, the heap is at its fullest.
    this.display.forgetStamps()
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
      this.display.text(this.lines[line], MARGIN_PX, BODY_TOP_PX + line * LINE_PITCH_PX, Ink.Sky)
    }
  }

  override paint(): void {
    this.scrollToCursor()
    this.paintBackdrop()
    const count = this.itemCount()
    const end = Math.min(count, this.firstShown + this.rowCount())
    this.rowWithMore = end < count ? end - 1 : -1
    if (end - this.firstShown < count) this.paintScrollBar(end, count)
    for (let index = this.firstShown; index < end; index++) this.paintRow(index)
    this.paintHint()
  }

  override async press(button: Button): Promise<void> {
    await this.navigate(button)
  }

  protected async navigate(button: Button): Promise<void> {
    const item = this.itemAt(this.cursor)
    const adjusts = item.value && (button === Button.Left || button === Button.Right)
    this.repeatsHeld = !adjusts || !!item.repeats
    if (button === Button.Up || button === Button.Down)
      this.moveCursor(button === Button.Up ? -1 : 1)
    else if (button === Button.B) {
      this.stage.jukebox.play(MenuTune.Back)
      await this.back()
    } else if ((button === Button.A || adjusts) && !item.disabled) {
      this.stage.jukebox.play(adjusts ? MenuTune.Move : MenuTune.Choose)
      if (this.onChoose) this.onChoose(this.cursor)
      await item.choose(button === Button.Left ? -1 : 1)
      if (item.value) this.paintRow(this.cursor)
    }
  }

  /** @devsWhenUsed */
  override spoken(): string {
    const item = this.itemAt(this.cursor)
    let text = this.heading
    for (const line of this.lines) text += "\n" + line
    return `${text}\n${item.label}${item.value ? ": " + item.value() : ""}${item.hint ? ". " + item.hint : ""}`
  }

  private moveCursor(step: number): void {
    const previous = this.cursor
    this.cursor = cycle(previous, step, 0, this.itemCount() - 1)
    this.stage.jukebox.play(MenuTune.Move)
    if (this.scrollToCursor()) this.repaint(0, this.top, SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX)
    else {
      this.paintRow(previous)
      this.paintRow(this.cursor)
      this.paintHint()
    }
  }

  /** Returns whether the list had to move. */
  private scrollToCursor(): boolean {
    const before = this.firstShown
    this.firstShown = Math.max(Math.min(before, this.cursor), this.cursor + 1 - this.rowCount())
    return this.firstShown !== before
  }

  private rowCount(): number {
    return (((this.showsHints ? HINT_TOP_PX : SCREEN_HEIGHT_PX) - this.top) / LINE_PITCH_PX) | 0
  }

  /** Takes the last columns from the rows. */
  private paintScrollBar(end: number, count: number): void {
    const heightPx = LINE_PITCH_PX * (end - this.firstShown)
    const thumbTop = this.top + (((heightPx * this.firstShown) / count) | 0)
    const thumbBottom = this.top + (((heightPx * end) / count) | 0)
    this.right = SCROLL_BAR_LEFT_PX
    this.display.fillRect(SCROLL_BAR_LEFT_PX, this.top, SCROLL_BAR_PX, heightPx, Ink.Slate)
    this.display.fillRect(
      SCROLL_BAR_LEFT_PX,
      thumbTop,
      SCROLL_BAR_PX,
      thumbBottom - thumbTop,
      Ink.Gold,
    )
  }

  private paintRow(index: number): void {
    const display = this.display
    const item = this.itemAt(index)
    const top = this.top + (index - this.firstShown) * LINE_PITCH_PX
    const current = index === this.cursor
    this.beginRow(top, current ? Ink.Slate : Ink.Night)
    if (current) display.text(Glyph.Right, this.left, top + 2, Ink.Gold)
    let left = this.left + LABEL_LEFT_PX
    if (item.icon) {
      display.text(item.icon, left, top + 2, inkOf(item.icon))
      left += ICON_PITCH_PX
    }
    display.text(item.label, left, top + 2, current ? Ink.White : Ink.Mist)
    let mark = item.badge || (index === this.rowWithMore ? Glyph.Down : "")
    if (item.value) mark = item.value()
    if (item.disabled) mark = Glyph.Lock
    if (mark)
      textRight(display, mark, this.right - MARGIN_PX, top + 2, item.badgeInk || inkOf(mark))
    display.endPatch()
  }

  private paintHint(): void {
    if (!this.showsHints) return
    this.beginRow(HINT_TOP_PX, Ink.Black)
    this.display.text(this.itemAt(this.cursor).hint || "", MARGIN_PX, FOOTER_TOP_PX, Ink.Sky)
    this.display.endPatch()
  }

  /** Opens a patch, which the caller ends. */
  private beginRow(top: number, ink: Ink): void {
    this.display.beginPatch(this.left, top, this.right - this.left, LINE_PITCH_PX)
    this.display.fillRect(this.left, top, this.right - this.left, LINE_PITCH_PX, ink)
  }
}

function inkOf(mark: string): Ink {
  return SYMBOL_INKS[mark.charCodeAt(0) - FIRST_SYMBOL] || Ink.Yellow
}

export function menuItem(label: string, choose: MenuItem["choose"]): MenuItem {
  return { label: label, choose: choose }
}

/** Shows a menu, which may still be adjusted until the end of the frame. */
export function openMenu(
  stage: Stage,
  heading: string,
  lines: string[],
  items: MenuItem[],
  back: () => Promise<void> | void,
): Menu {
  const menu = new Menu(stage, heading, lines, items, back)
  stage.show(menu)
  return menu
}

/** Shows a few lines until the player has read them. */
export function showNotice(stage: Stage, heading: string, lines: string[], next: Action): void {
  const notice = openMenu(stage, heading, lines, [menuItem("OK", next)], next)
  notice.top = SCREEN_HEIGHT_PX - LINE_PITCH_PX
}

/** Shows a notice, and then the scene that is on now again. */
export function interrupt(stage: Stage, heading: string, lines: string[]): void {
  const scene = stage.scene
  showNotice(stage, heading, lines, (): void => stage.show(scene))
}

/** Asks before something is destroyed. The safe answer comes first. */
export function confirm(
  stage: Stage,
  heading: string,
  lines: string[],
  yes: MenuItem,
  back: Action,
): void {
  openMenu(stage, heading, lines, [menuItem("No, go back", back), yes], back)
}

/** A row that turns something on and off. */
export function toggle(label: string, isOn: () => boolean, flip: Action, hint?: string): MenuItem {
  return { label: label, value: (): string => (isOn() ? "On" : "Off"), choose: flip, hint: hint }
}

/** Steps through `min` to `max`, going round at the ends. */
export function cycle(value: number, step: number, min: number, max: number): number {
  return value + step > max ? min : value + step < min ? max : value + step
}
