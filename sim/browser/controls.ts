import { Button } from "../../hal/buttons"

type Report = (button: Button, down: boolean) => void

// Letters go by their place on the keyboard for steering, and also by their label for Z and X.
// prettier-ignore
const BUTTON_OF_CODE: Partial<Record<string, Button>> = {
  ArrowUp: Button.Up, ArrowDown: Button.Down, ArrowLeft: Button.Left, ArrowRight: Button.Right,
  KeyW: Button.Up, KeyS: Button.Down, KeyA: Button.Left, KeyD: Button.Right,
  KeyZ: Button.A, Enter: Button.A, NumpadEnter: Button.A,
  KeyX: Button.B, Escape: Button.B, Space: Button.B,
}
const BUTTON_OF_LABEL: Partial<Record<string, Button>> = { z: Button.A, x: Button.B }

/** By index in the Gamepad API's standard layout. */
// prettier-ignore
const BUTTON_OF_PAD_INDEX: [number, Button][] = [
  [0, Button.A], [1, Button.B], [9, Button.B],
  [12, Button.Up], [13, Button.Down], [14, Button.Left], [15, Button.Right],
]
const STICK_THRESHOLD = 0.6

/** Merges keys, touches and gamepads: a button is down while any of them holds it. */
export class Controls {
  private readonly holders = new Map<string, Button>()

  constructor(private readonly report: Report) {
    addEventListener("keydown", (event) => this.onKeyDown(event))
    addEventListener("keyup", (event) => this.hold(event.code, undefined))
    const handheld = document.getElementById("handheld")!
    for (const type of ["pointerdown", "pointermove"] as const) {
      handheld.addEventListener(type, (event) => this.onPointer(event))
    }
    for (const type of ["pointerup", "pointercancel"] as const) {
      addEventListener(type, (event) => this.hold(`pointer ${event.pointerId}`, undefined))
    }
    handheld.addEventListener("contextmenu", (event) => event.preventDefault())
  }

  pollGamepads(): void {
    const down = new Set<Button>()
    for (const pad of navigator.getGamepads?.() ?? []) {
      if (!pad) continue
      for (const [index, button] of BUTTON_OF_PAD_INDEX)
        if (pad.buttons[index]?.pressed) down.add(button)
      const [x = 0, y = 0] = pad.axes
      if (Math.max(Math.abs(x), Math.abs(y)) < STICK_THRESHOLD) continue
      if (Math.abs(x) > Math.abs(y)) down.add(x > 0 ? Button.Right : Button.Left)
      else down.add(y > 0 ? Button.Down : Button.Up)
    }
    for (let button = Button.Up; button <= Button.B; button++)
      this.hold(`pad ${button}`, down.has(button) ? button : undefined)
  }

  /** A key that is let go in another window never reports it. */
  releaseKeys(): void {
    for (const holder of this.holders.keys())
      if (!holder.startsWith("pad")) this.hold(holder, undefined)
  }

  private onKeyDown(event: KeyboardEvent): void {
    const button = BUTTON_OF_CODE[event.code] ?? BUTTON_OF_LABEL[event.key.toLowerCase()]
    const worksATool =
      /^(Enter|Space)$/.test(event.code) && (event.target as Element).closest?.("#tools, details")
    if (!button || worksATool || event.ctrlKey || event.metaKey || event.altKey) return
    event.preventDefault()
    this.hold(event.code, button)
  }

  /** A thumb can slide from one arm of the pad to the next. */
  private onPointer(event: PointerEvent): void {
    const holder = `pointer ${event.pointerId}`
    if (event.type === "pointermove" && !this.holders.has(holder)) return
    const name = document
      .elementFromPoint(event.clientX, event.clientY)
      ?.getAttribute("data-button")
    if (name) this.hold(holder, Button[name as keyof typeof Button])
  }

  private hold(holder: string, button: Button | undefined): void {
    const before = this.holders.get(holder)
    if (before === button) return
    if (button) this.holders.set(holder, button)
    else this.holders.delete(holder)
    for (const changed of [before, button]) {
      if (!changed) continue
      const down = [...this.holders.values()].includes(changed)
      document.querySelector(`[data-button="${Button[changed]}"]`)?.classList.toggle("down", down)
      this.report(changed, down)
    }
  }
}
