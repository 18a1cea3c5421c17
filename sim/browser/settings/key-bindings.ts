// Which key is which button. Nothing here touches the DOM.
import { Button, Player } from "../../../hal/buttons"

/** Each button has two keys. In a Duel for two, a direction's second key is the second player's. */
// prettier-ignore
export const SLOTS = [
  "up", "left", "down", "right", "a", "b", "up2", "left2", "down2", "right2", "a2", "b2",
] as const
export type Slot = (typeof SLOTS)[number]

/** A key goes by its place on the keyboard. Its label is what was on it when it was chosen. */
export interface Key {
  code: string
  label: string
}

export type Bindings = Record<Slot, Key>

const BUTTONS = [Button.Up, Button.Left, Button.Down, Button.Right, Button.A, Button.B]
// prettier-ignore
const USUAL_CODES = [
  "KeyW", "KeyA", "KeyS", "KeyD", "KeyZ", "KeyX",
  "ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight", "Enter", "Space",
]
const ARROWS: Partial<Record<string, string>> = { Up: "↑", Left: "←", Down: "↓", Right: "→" }

export const USUAL_BINDINGS = Object.fromEntries(
  SLOTS.map((slot, at) => [slot, keyOf({ code: USUAL_CODES[at], key: "" })]),
) as Bindings

export function keyOf({ code, key }: Pick<KeyboardEvent, "code" | "key">): Key {
  const name = code.replace(/^(Key|Digit|Arrow)/, "")
  const isPrinted = /^\S$/u.test(key) && !code.startsWith("Numpad")
  return { code, label: isPrinted ? key.toUpperCase() : (ARROWS[name] ?? name) }
}

export function buttonOfSlot(slot: Slot): Button {
  return BUTTONS[SLOTS.indexOf(slot) % BUTTONS.length]
}

/** A key that has a job already swaps with this one, so that every button keeps two. */
export function rebound(bindings: Bindings, slot: Slot, key: Key): Bindings {
  const rival = slotOfCode(bindings, key.code)
  return { ...bindings, ...(rival && { [rival]: bindings[slot] }), [slot]: key }
}

export function pressOf(
  bindings: Bindings,
  { code, key }: Pick<KeyboardEvent, "code" | "key">,
): [Button, Player] | undefined {
  if (code === "Escape") return [Button.B, Player.One]
  // Z and X also go by their labels, which another layout puts elsewhere.
  const standIn = /^[zx]$/i.test(key) ? `Key${key.toUpperCase()}` : code.replace("Numpad", "")
  const usualSlot = slotOfCode(USUAL_BINDINGS, standIn)
  const slot =
    slotOfCode(bindings, code) ?? (usualSlot && bindings[usualSlot].code === standIn && usualSlot)
  if (!slot) return undefined
  const button = buttonOfSlot(slot)
  return [button, slot.endsWith("2") && button < Button.A ? Player.Two : Player.One]
}

/** A player's four directions in a word, such as "WASD". */
export function steeringLabel(bindings: Bindings, player: Player): string {
  const first = SLOTS.indexOf(player === Player.One ? "up" : "up2")
  const labels = SLOTS.slice(first, first + 4).map((slot) => bindings[slot].label)
  if (labels.join("") === Object.values(ARROWS).join("")) return "Arrows"
  return labels.join(labels.every((label) => label.length === 1) ? "" : " ")
}

function slotOfCode(bindings: Bindings, code: string): Slot | undefined {
  return SLOTS.find((slot) => bindings[slot].code === code)
}
