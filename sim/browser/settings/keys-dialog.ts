// Where keys are chosen, and the line of help that names them.
import { Button, Player } from "../../../hal/buttons"
import { byId, element, onClick } from "../elements"
import {
  type Bindings,
  buttonOfSlot,
  keyOf,
  rebound,
  type Slot,
  SLOTS,
  steeringLabel,
  USUAL_BINDINGS,
} from "./key-bindings"
import type { PageSettings } from "./page-settings"

const ROWS: Slot[] = ["up", "down", "left", "right", "a", "b"]
/** The browser needs these, and a press with one held is never the game's. */
const RESERVED = /^(Tab|Control|Alt|Meta|OS|CapsLock|F\d|$)/

export function connectKeysDialog(settings: PageSettings, onOpen: () => void): void {
  const dialog = byId<HTMLDialogElement>("keys-dialog")
  let waiting: Slot | undefined
  const show = (): void => {
    for (const slot of SLOTS) {
      const button = byId(`key-${slot}`)
      button.textContent = slot === waiting ? "Press a key" : settings.keys[slot].label
      button.classList.toggle("main", slot === waiting)
    }
    showHelp(settings.keys)
  }
  const waitFor = (slot: Slot | undefined): void => {
    waiting = slot
    show()
  }
  byId("key-rows").append(...ROWS.map((slot) => rowOf(slot, waitFor)))
  dialog.addEventListener("keydown", (event) => {
    if (!waiting || event.repeat || RESERVED.test(event.code)) return
    event.preventDefault()
    if (event.code !== "Escape")
      settings.change({ keys: rebound(settings.keys, waiting, keyOf(event)) })
    waitFor(undefined)
    // Letting go of Space would click the button again.
    dialog.addEventListener("keyup", (release) => release.preventDefault(), { once: true })
  })
  dialog.addEventListener("focusout", () => waitFor(undefined))
  onClick("usual-keys", () => settings.change({ keys: USUAL_BINDINGS }))
  onClick("open-keys", () => {
    onOpen()
    dialog.showModal()
  })
  settings.follow(show)
}

function rowOf(first: Slot, choose: (slot: Slot) => void): HTMLElement {
  const row = element("tr")
  row.append(element("th", { scope: "row", textContent: Button[buttonOfSlot(first)] }))
  for (const slot of [first, `${first}2` as Slot]) {
    const button = element("button", { id: `key-${slot}`, type: "button" })
    button.onclick = () => {
      // Safari gives no focus to a button that is clicked.
      button.focus()
      choose(slot)
    }
    row.appendChild(element("td")).append(button)
  }
  return row
}

function showHelp(keys: Bindings): void {
  const labels: Record<string, string> = {
    ...Object.fromEntries(SLOTS.map((slot) => [slot, keys[slot].label])),
    steer: steeringLabel(keys, Player.One),
    steer2: steeringLabel(keys, Player.Two),
  }
  for (const kbd of document.querySelectorAll<HTMLElement>("kbd[data-key]"))
    kbd.textContent = labels[kbd.dataset.key!]
}
