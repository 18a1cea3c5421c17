import { Button } from "../../hal/buttons"
import type { HeldButtons } from "./buttons"
import { byId } from "./elements"

/** A click this soon after a finger or the mouse let go is theirs, and has counted already. */
const CLICK_DELAY_MS = 500

/** The buttons on the case: for fingers, the mouse, and the bare clicks of assistive technology. */
export function connectCase(buttons: HeldButtons): void {
  const handheld = byId("handheld")
  let releasedAtMs = -Infinity

  /** A thumb can slide from one arm of the pad to the next. */
  const onPointer = (event: PointerEvent): void => {
    const holder = `pointer ${event.pointerId}`
    if (event.type === "pointermove" && !buttons.isHolding(holder)) return
    const button = buttonOf(document.elementFromPoint(event.clientX, event.clientY))
    if (button) buttons.hold(holder, button)
  }
  const onRelease = (event: PointerEvent): void => {
    const holder = `pointer ${event.pointerId}`
    if (buttons.isHolding(holder)) releasedAtMs = event.timeStamp
    buttons.hold(holder, undefined)
  }
  handheld.addEventListener("pointerdown", onPointer)
  handheld.addEventListener("pointermove", onPointer)
  addEventListener("pointerup", onRelease)
  addEventListener("pointercancel", onRelease)
  handheld.addEventListener("contextmenu", (event) => event.preventDefault())
  handheld.addEventListener("click", (event) => {
    if (event.isTrusted && event.timeStamp - releasedAtMs < CLICK_DELAY_MS) return
    buttons.hold("click", buttonOf(event.target as Element))
    buttons.hold("click", undefined)
  })
}

function buttonOf(element: Element | null): Button | undefined {
  const name = element?.getAttribute("data-button")
  return name ? Button[name as keyof typeof Button] : undefined
}
