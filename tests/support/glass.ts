import { expect } from "vitest"
import { oneBitPictureOf } from "../../sim/one-bit-picture"
import { pictureOf } from "../../sim/picture"

/** Compares bytes, since a deep comparison of two pictures is slow. */
export function expectOnGlass(panel, frame) {
  const shown = panel.gamePicture()
  const wanted = panel.isOled ? oneBitPictureOf(frame) : pictureOf(frame)
  expect(Buffer.from(shown.rgb.buffer).equals(Buffer.from(wanted.rgb.buffer))).toBe(true)
}
