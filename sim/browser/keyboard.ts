import { Button, Player } from "../../hal/buttons"
import type { HeldButtons, Target } from "./buttons"
import { byId } from "./elements"

// Letters go by their place on the keyboard for steering, and also by their label for Z and X.
// prettier-ignore
const BUTTON_OF_CODE: Partial<Record<string, Button>> = {
  ArrowUp: Button.Up, ArrowDown: Button.Down, ArrowLeft: Button.Left, ArrowRight: Button.Right,
  KeyW: Button.Up, KeyS: Button.Down, KeyA: Button.Left, KeyD: Button.Right,
  KeyZ: Button.A, Enter: Button.A, NumpadEnter: Button.A,
  KeyX: Button.B, Escape: Button.B, Space: Button.B,
}
const BUTTON_OF_LABEL: Partial<Record<string, Button>> = { z: Button.A, x: Button.B }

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
    const worksATool =
      /^(Enter| )$/.test(event.key) && (event.target as Element).closest?.("nav, aside, details")
    if (worksATool || event.isComposing || !this.target()) return
    // A key that was down before the text began, such as the Z that opened it, types nothing.
    if (this.buttons.isHolding(event.code)) return event.preventDefault()
    if (!this.field.hidden && this.takeAsText(event)) return
    const button = BUTTON_OF_CODE[event.code] ?? BUTTON_OF_LABEL[event.key.toLowerCase()]
    if (!button || event.ctrlKey || event.metaKey || event.altKey) return
    event.preventDefault()
    this.wasTyping = false
    if (!event.repeat)
      this.buttons.hold(event.code, button, /^Arrow/.test(event.code) ? Player.Two : Player.One)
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
    this.target()?.type(text)
  }
}
