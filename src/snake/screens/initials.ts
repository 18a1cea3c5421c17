import { Button } from "../../../hal/buttons"
import { paintCard } from "../../engine/card"
import { type Action, cycle } from "../../engine/menu"
import { showSaving } from "../../engine/saving"
import { Scene, standStill } from "../../engine/scene"
import type { Stage } from "../../engine/stage"
import { MenuTune } from "../../generated/menu-tunes"
import { INITIALS_PAGE, InitialsPage } from "../../generated/snake-cards"
import { INITIAL_LETTERS, INITIALS_LENGTH } from "../saves/options"

// Where the card's letters and arrows are.
const LETTERS_LEFT_PX = 16
const LETTERS_TOP_PX = 18
const LETTERS_WIDTH_PX = 47
const LETTERS_HEIGHT_PX = 25
const BLANKS = "---"

/** Changes the initials of a score that is already safely stored. */
export class InitialsScene extends Scene {
  private position = 0
  /** The text so far, while a keyboard is in use. */
  private typed?: string

  constructor(
    stage: Stage,
    private initials: string,
    private readonly sign: (initials: string) => Promise<boolean>,
    private readonly next: Action,
  ) {
    super(stage)
    this.suspend = standStill
    this.repeatsHeld = this.takesText = this.takesEnter = true
  }

  override paint(): void {
    const initials = this.initials
    const keys = this.stage.handheld.hasKeyboard ? InitialsPage.Keyboard : InitialsPage.Buttons
    const letters = [initials.charAt(0), initials.charAt(1), initials.charAt(2)]
    paintCard(this.display, INITIALS_PAGE, keys | (InitialsPage.First << this.position), letters)
  }

  override async press(button: Button): Promise<void> {
    const position = this.position
    const initials = this.initials
    const step = button === Button.Down || button === Button.Left ? -1 : 1
    this.typed = undefined
    if (button === Button.B) this.next()
    else if (button === Button.A && position === INITIALS_LENGTH - 1) this.finish()
    else if (button === Button.Up || button === Button.Down) {
      const old = INITIAL_LETTERS.indexOf(initials.charAt(position))
      const letter = INITIAL_LETTERS.charAt(cycle(old, step, 0, INITIAL_LETTERS.length - 1))
      this.edit(initials.slice(0, position) + letter + initials.slice(position + 1), position)
    } else this.edit(initials, cycle(position, step, 0, INITIALS_LENGTH - 1))
  }

  /**
   * A first letter replaces all from the cursor on, as in a field whose text is selected.
   * @devsWhenUsed
   */
  override type(character: string): void {
    const letter = character.toUpperCase()
    const isDeleting = character === "\b"
    if (character === "\n") this.finish()
    if (!isDeleting && INITIAL_LETTERS.indexOf(letter) < 0) return
    const old = this.typed ?? this.initials.slice(0, isDeleting ? INITIALS_LENGTH : this.position)
    const typed = isDeleting ? old.slice(0, -1) : (old + letter).slice(0, INITIALS_LENGTH)
    this.typed = typed
    this.edit(typed + BLANKS.slice(typed.length), Math.min(typed.length, INITIALS_LENGTH - 1))
  }

  /** @devsWhenUsed */
  override spoken(): string {
    return "Your initials\n" + (this.typed ?? this.initials)
  }

  private edit(initials: string, position: number): void {
    this.initials = initials
    this.position = position
    this.stage.jukebox.play(MenuTune.Move)
    this.repaint(LETTERS_LEFT_PX, LETTERS_TOP_PX, LETTERS_WIDTH_PX, LETTERS_HEIGHT_PX)
  }

  private finish(): void {
    const scene = this
    showSaving(
      this.stage,
      async (): Promise<boolean> => await scene.sign(scene.initials),
      this.next,
    )
  }
}
