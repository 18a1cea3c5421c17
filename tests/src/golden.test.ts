// Every screen, against its picture in tests/golden/. `npm run golden` renews them.
import { expect, it } from "vitest"
import { SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../hal/handheld"
import { inkAt } from "../../sim/picture"
import { readInks } from "../../tools/assets/art"
import { picturesOf, TOUR } from "../support/tour"

const LETTERS = readInks().map(({ letter }) => letter)
const range = (length) => [...Array(length).keys()]

/** The palette, then a letter of assets/palette.txt for each pixel, so that a diff is a picture. */
function asText(frame) {
  const rows = range(SCREEN_HEIGHT_PX).map((y) =>
    range(SCREEN_WIDTH_PX)
      .map((x) => LETTERS[inkAt(frame, x, y)])
      .join(""),
  )
  return `${[Buffer.from(frame.palette).toString("hex"), ...rows].join("\n")}\n`
}

it.each(Object.keys(TOUR))("the pictures of %s", async (chapter) => {
  for (const [name, frame] of await picturesOf(TOUR[chapter]))
    await expect.soft(asText(frame)).toMatchFileSnapshot(`../golden/${chapter}-${name}.txt`)
})
