import { Button } from "../../hal/buttons"
import { SCREEN_WIDTH_PX } from "../../hal/handheld"
import { Glyph } from "../generated/font"
import { Ink } from "../generated/inks"
import { MenuTune } from "../generated/menu-tunes"
import type { Action } from "./menu"
import type { Passage } from "./passage"
import { Scene } from "./scene"
import type { Stage } from "./stage"
import { BODY_TOP_PX, FOOTER_TOP_PX, LINE_PITCH_PX, MARGIN_PX, paintPage, textRight } from "./text"

const PAGE_LINES = 5

/** Shows text a page at a time. A reads on and finally closes it, and B closes it at once. */
export class Reader extends Scene {
  private page = 0
  private readonly pageCount: number

  /** `footer` says what the buttons do on the last page. */
  constructor(
    stage: Stage,
    private readonly heading: string,
    private readonly text: Passage,
    private readonly footer: string,
    protected readonly close: Action,
  ) {
    super(stage)
    this.pageCount = Math.ceil(text.lineCount / PAGE_LINES)
  }

  override paint(): void {
    const display = this.display
    paintPage(display, this.heading)
    if (this.pageCount > 1)
      textRight(
        display,
        `${this.page + 1}/${this.pageCount}`,
        SCREEN_WIDTH_PX - MARGIN_PX,
        2,
        Ink.Night,
      )
    for (let row = 0; row < PAGE_LINES; row++) {
      display.text(
        this.text.line(this.page * PAGE_LINES + row),
        MARGIN_PX,
        BODY_TOP_PX - 1 + row * LINE_PITCH_PX,
        Ink.White,
      )
    }
    display.text(
      this.page < this.pageCount - 1 ? `${Glyph.ButtonA} more` : this.footer,
      MARGIN_PX,
      FOOTER_TOP_PX,
      Ink.Sky,
    )
  }

  override async press(button: Button): Promise<void> {
    this.navigate(button)
  }

  /** @devsWhenUsed */
  override spoken(): string {
    let text = this.heading + "\n"
    for (let row = 0; row < PAGE_LINES; row++)
      text += this.text.line(this.page * PAGE_LINES + row) + " "
    return text
  }

  protected navigate(button: Button): void {
    const hasMore = this.page < this.pageCount - 1
    if (button === Button.B || (button === Button.A && !hasMore)) this.close()
    else if (
      button === Button.Up
        ? this.page > 0
        : hasMore && (button === Button.A || button === Button.Down)
    ) {
      this.page += button === Button.Up ? -1 : 1
      this.stage.jukebox.play(MenuTune.Move)
      this.stage.show(this)
    }
  }
}
