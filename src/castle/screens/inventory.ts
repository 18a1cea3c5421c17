import { Button } from "../../../hal/buttons"
import { type Action, cycle } from "../../engine/menu"
import { passageOf } from "../../engine/passage"
import { Reader } from "../../engine/reader"
import type { Stage } from "../../engine/stage"
import { Glyph } from "../../generated/font"
import type { Escape } from "../escape"

/** The clues found so far, one at a time. Left and Right leaf through them. */
export class Inventory extends Reader {
  /** `index` counts the clues in the order found, and is -1 if there are none. */
  constructor(
    stage: Stage,
    private readonly escape: Escape,
    private readonly index: number,
    close: Action,
  ) {
    super(
      stage,
      index < 0 ? "Clues" : `Clue ${index + 1} of ${escape.foundCount}`,
      index < 0 ? passageOf("None yet. Walk over\na scroll to keep it.") : escape.clue(index),
      escape.foundCount > 1
        ? `${Glyph.Left}${Glyph.Right} more  ${Glyph.ButtonB} close`
        : `${Glyph.ButtonB} close`,
      close,
    )
  }

  override async press(button: Button): Promise<void> {
    const count = this.escape.foundCount
    if (count > 1 && (button === Button.Left || button === Button.Right)) {
      const index = cycle(this.index, button === Button.Left ? -1 : 1, 0, count - 1)
      this.stage.show(new Inventory(this.stage, this.escape, index, this.close))
    } else this.navigate(button)
  }
}
