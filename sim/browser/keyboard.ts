import type { HeldButtons, Target } from "./buttons"
import { byId } from "./elements"
import { pressOf } from "./settings/key-bindings"
import type { PageSettings } from "./settings/page-settings"

/** Enter and Space work these, when they have the focus. */
const TOOLS = "a, summary, button:not([data-button]), input[type=checkbox]"
/** These keep every key. */
const FORMS = "dialog, input[type=range]"

/** The real keyboard: buttons, or text where the scene takes it. */
export class Keyboard {
  /** Out of sight. A browser composes accents only in a field that has the focus. */
  private readonly field: HTMLInputElement = byId("typing")
  private wasTyping = false
  /** A mouse suggests one, and a key proves it. */
  isPresent: boolean = matchMedia("(any-pointer: fine)").matches

  constructor(
    private readonly buttons: HeldButtons,
    private readonly target: Target,
    private readonly settings: PageSettings,
  ) {
    addEventListener("keydown", (event) => this.onKeyDown(event))
    addEventListener("keyup", (event) => buttons.hold(event.code, undefined))
    this.field.addEventListener("input", (event) => {
      if (!(event as InputEvent).isComposing) this.emptyField()
    })
    this.field.addEventListener("compositionend", () => this.emptyField())
  }

  showTextEntry(takesText: boolean): void {
    if (this.field.hidden !== takesText) return
    this.field.hidden = !takesText
    this.wasTyping = false
    if (takesText) this.field.focus({ preventScroll: true })
  }

  private onKeyDown(event: KeyboardEvent): void {
    // A phone's own keyboard sends keys with no code.
    this.isPresent ||= Boolean(event.code)
    const tools = /^(Enter| )$/.test(event.key) ? `${TOOLS}, ${FORMS}` : FORMS
    // One that has just been hidden keeps the focus until the browser next draws.
    const worksATool = (event.target as Element).closest?.(tools)?.getClientRects().length
    if (worksATool || event.isComposing || !this.target()) return
    // A key that was down before the text began, such as the Z that opened it, types nothing.
    if (this.buttons.isHolding(event.code)) return event.preventDefault()
    if (!this.field.hidden && this.takeAsText(event)) return
    const press = pressOf(this.settings.keys, event)
    if (!press || event.ctrlKey || event.metaKey || event.altKey) return
    event.preventDefault()
    this.wasTyping = false
    if (!event.repeat) this.buttons.hold(event.code, ...press)
  }

  private takeAsText(event: KeyboardEvent): boolean {
    const takesEnter = this.wasTyping || this.target()?.status.takesEnter
    if (event.key === "Backspace" || (event.key === "Enter" && takesEnter)) {
      event.preventDefault()
      if (event.key === "Backspace") this.type("\b")
      else if (!event.repeat) this.type("\n")
      return true
    }
    if (!/^(.|Dead|Process)$/u.test(event.key)) return false
    this.field.focus({ preventScroll: true })
    return true
  }

  private emptyField(): void {
    this.type(this.field.value)
    this.field.value = ""
  }

  private type(text: string): void {
    if (text) this.wasTyping = text !== "\n"
    this.target()?.type?.(text)
  }
}
