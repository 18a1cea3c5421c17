import { Button } from "../../../hal/buttons"
import { type Action, cycle } from "../../engine/menu"
import { showSaving } from "../../engine/saving"
import { Scene } from "../../engine/scene"
import { paintPage, textCentered } from "../../engine/text"
import { Glyph } from "../../generated/font"
import { Ink } from "../../generated/inks"
import { MenuTune } from "../../generated/menu-tunes"
import type { GameMode } from "../modes/game-mode"
import { INITIAL_LETTERS, INITIALS_LENGTH } from "../saves/options"
import type { SnakeApp } from "../snake-app"

const BOX_PX = 13
const BOX_PITCH_PX = 17
const BOXES_LEFT_PX = 16
const BOXES_TOP_PX = 24
const ARROW_GAP_PX = 6

/** Changes the initials of a score that is already safely stored. */
export class InitialsScene extends Scene {
  private position = 0
  private initials: string

  constructor(
    private readonly app: SnakeApp,
    private readonly mode: GameMode,
    private readonly place: number,
    private readonly next: Action,
  ) {
    super(app.stage)
    this.initials = app.profile.options.value.initials
    this.repeatsHeld = this.takesText = true
  }

  override paint(): void {
    const display = this.display
    paintPage(display, "Your initials")
    for (let position = 0; position < INITIALS_LENGTH; position++) {
      const left = BOXES_LEFT_PX + position * BOX_PITCH_PX
      const current = position === this.position
      const letter = this.initials.charAt(position)
      display.drawRect(left, BOXES_TOP_PX, BOX_PX, BOX_PX, current ? Ink.Gold : Ink.Slate)
      display.text(
        letter,
        left + ((BOX_PX - display.textWidth(letter)) >> 1),
        BOXES_TOP_PX + 4,
        Ink.White,
      )
      if (!current) continue
      display.text(Glyph.Up, left + 4, BOXES_TOP_PX - ARROW_GAP_PX + 1, Ink.Gold)
      display.text(Glyph.Down, left + 4, BOXES_TOP_PX + BOX_PX, Ink.Gold)
    }
    textCentered(display, `${Glyph.ButtonA} next   ${Glyph.ButtonB} done`, 53, Ink.Mist)
  }

  override async press(button: Button): Promise<void> {
    const position = this.position
    if (button === Button.B || (button === Button.A && position === INITIALS_LENGTH - 1)) {
      this.finish()
      return
    }
    if (button === Button.Up || button === Button.Down) {
      const old = INITIAL_LETTERS.indexOf(this.initials.charAt(position))
      this.edit(
        INITIAL_LETTERS.charAt(
          cycle(old, button === Button.Up ? 1 : -1, 0, INITIAL_LETTERS.length - 1),
        ),
        0,
      )
    } else if (button !== Button.Pause)
      this.edit(this.initials.charAt(position), button === Button.Left ? -1 : 1)
  }

  /** @devsWhenUsed */
  override type(character: string): void {
    const letter = character.toUpperCase()
    if (character === "\n") this.finish()
    else if (character === "\b") this.edit(this.initials.charAt(this.position), -1)
    else if (INITIAL_LETTERS.indexOf(letter) >= 0) this.edit(letter, 1)
  }

  /** @devsWhenUsed */
  override spoken(): string {
    return "Your initials\n" + this.initials
  }

  /** Sets the letter under the cursor, then moves the cursor by `step`. */
  private edit(letter: string, step: number): void {
    const position = this.position
    this.initials = this.initials.slice(0, position) + letter + this.initials.slice(position + 1)
    this.position = cycle(position, step, 0, INITIALS_LENGTH - 1)
    this.stage.jukebox.play(MenuTune.Move)
    this.repaint(
      BOXES_LEFT_PX,
      BOXES_TOP_PX - ARROW_GAP_PX,
      3 * BOX_PITCH_PX,
      BOX_PX + 2 * ARROW_GAP_PX,
    )
  }

  private finish(): void {
    const profile = this.app.profile
    const mode = this.mode
    const place = this.place
    const initials = this.initials
    showSaving(
      this.stage,
      async (): Promise<boolean> => await profile.sign(mode, place, initials),
      this.next,
    )
  }
}
