import { Display } from "../../hal/display"
import { MemoryScreen } from "../../sim/node/memory-handheld"
import { FONT } from "../../src/generated/font"
import { SPRITES } from "../../src/generated/snake-assets"

export function sameBytes(a, b) {
  return Buffer.compare(a, b) === 0
}

export function blankDisplay() {
  return new Display(new MemoryScreen(), FONT, SPRITES)
}
