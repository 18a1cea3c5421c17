import { expect } from "vitest"
import { pictureOf } from "../../sim/picture"

/** Compares bytes, since a deep comparison of two pictures is slow. */
export function expectOnGlass(panel, frame) {
  const [shown, wanted] = [panel.gamePicture(), pictureOf(frame)]
  expect(Buffer.from(shown.rgb.buffer).equals(Buffer.from(wanted.rgb.buffer))).toBe(true)
}
