import { Button } from "../../../hal/buttons"
import { type Keyboard, OK_KEY } from "../../engine/keyboard"
import type { Action } from "../../engine/menu"
import type { Passage } from "../../engine/passage"
import { Reader } from "../../engine/reader"
import type { Stage } from "../../engine/stage"
import { Glyph } from "../../generated/font"

/** A door's question. A opens the keyboard, and so does typing, which starts the answer. */
export class QuestionPage extends Reader {
  constructor(
    stage: Stage,
    question: Passage,
    private readonly newKeyboard: () => Keyboard,
    leave: Action,
  ) {
    super(
      stage,
      "Locked door",
      question,
      stage.handheld.hasKeyboard
        ? "Type it, or Esc"
        : `${Glyph.ButtonA} answer  ${Glyph.ButtonB} leave`,
      (): void => stage.show(newKeyboard()),
      leave,
    )
    this.takesText = this.takesEnter = true
  }

  /** @devsWhenUsed */
  override type(character: string): void {
    if (character === OK_KEY) this.navigate(Button.A)
    else if (character !== "\b") {
      const keyboard = this.newKeyboard()
      keyboard.type(character)
      this.stage.show(keyboard)
    }
  }
}
