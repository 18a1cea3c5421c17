// `npm run pictures`: makes the README's pictures by playing the game.
import "../../tools/hex"
import { execFileSync } from "node:child_process"
import { join } from "node:path"
import { Button } from "../../hal/buttons"
import { SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../hal/handheld"
import { MemoryHandheld } from "../../sim/node/memory-handheld"
import { type Picture, pictureOf } from "../../sim/picture"
import { encodePng } from "../../sim/png"
import { openCastle } from "../../src/castle/cartridge"
import { openConsole } from "../../src/console/console"
import { openSnake } from "../../src/snake/cartridge"
import { writeWhole } from "../../tools/files"
import { PROJECT_ROOT } from "../../tools/folders"

const GAP_PX = 3
const GAP_COLOR = 0x39496b
const ASSIST_ON = "A Up Up A Down Down A B Down Down"

/** Each is button names and waits in milliseconds, from the title screen. */
const SHOTS = [
  "",
  `${ASSIST_ON} A Up 60000`,
  `${ASSIST_ON} Down Down Down A A Right 4000`,
  "A Down Down Down Down A A A Down Right Right Down Down Right Right Up",
]

async function shoot(steps: string): Promise<Picture> {
  const handheld = new MemoryHandheld()
  const { stage } = await openConsole(handheld, [openSnake, openCastle])
  for (const step of ["1", ...steps.split(" ").filter(Boolean)]) {
    if (/\D/.test(step)) handheld.buttons.queue = Button[step as keyof typeof Button]
    handheld.clock.limitMs = handheld.clock.timeMs + (Number(step) || 1)
    await stage.run(handheld.clock.limitMs)
  }
  return pictureOf(handheld.screen.frame())
}

function sideBySide(pictures: Picture[]): Picture {
  const widthPx = pictures.length * (SCREEN_WIDTH_PX + GAP_PX) - GAP_PX
  const rgb = new Uint32Array(widthPx * SCREEN_HEIGHT_PX).fill(GAP_COLOR)
  pictures.forEach((picture, index) => {
    for (let y = 0; y < SCREEN_HEIGHT_PX; y++) {
      const row = picture.rgb.subarray(y * SCREEN_WIDTH_PX, (y + 1) * SCREEN_WIDTH_PX)
      rgb.set(row, y * widthPx + index * (SCREEN_WIDTH_PX + GAP_PX))
    }
  })
  return { widthPx, heightPx: SCREEN_HEIGHT_PX, rgb }
}

writeWhole(
  join(PROJECT_ROOT, "docs/pictures/screens.png"),
  encodePng(sideBySide(await Promise.all(SHOTS.map(shoot))), 3),
)
const replay = ["replay", "tests/fixtures/arcade.replay.json", "--gif", "docs/pictures/arcade.gif"]
execFileSync(process.execPath, ["bin/ouroboros.js", ...replay], {
  cwd: PROJECT_ROOT,
  stdio: "inherit",
})
