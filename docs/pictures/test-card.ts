// Draws test-card.png: the card on a colour panel, and on an OLED.
import "../../tools/hex"
import { fileURLToPath } from "node:url"
import { runTestCard } from "../../boards/test-card"
import { Button, Buttons } from "../../hal/buttons"
import { MemoryHandheld } from "../../sim/node/memory-handheld"
import { oneBitPictureOf } from "../../sim/one-bit-picture"
import { pictureOf } from "../../sim/picture"
import { encodePng } from "../../sim/png"
import { writeWhole } from "../../tools/files"

const GAP_PX = 4
const SCALE = 3

const handheld = Object.assign(new MemoryHandheld(), { secondButtons: new Buttons() })
handheld.buttons.update(1 << Button.A)
// The card runs for ever, so stop it at its first wait.
await new Promise((drawn) => {
  handheld.clock.waitUntil = () => new Promise(drawn)
  void runTestCard(handheld)
})
const pictures = [pictureOf, oneBitPictureOf].map((draw) => draw(handheld.screen.frame()))
const { widthPx: eachPx, heightPx } = pictures[0]
const widthPx = 2 * eachPx + GAP_PX
const rgb = new Uint32Array(widthPx * heightPx)
pictures.forEach((picture, place) => {
  for (let y = 0; y < heightPx; y++)
    rgb.set(
      picture.rgb.subarray(y * eachPx, (y + 1) * eachPx),
      y * widthPx + place * (eachPx + GAP_PX),
    )
})
const path = fileURLToPath(new URL("test-card.png", import.meta.url))
writeWhole(path, encodePng({ widthPx, heightPx, rgb }, SCALE))
