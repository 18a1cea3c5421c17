// Runs on the VM. It plays the whole console from a script, on the same fake clock as the Node
// port, and prints a checksum wherever the script asks.
import * as ds from "@devicescript/core"
import { Image } from "@devicescript/graphics"
import { Buttons } from "../../hal/buttons"
import { openBitmap } from "../../hal/devicescript/images"
import { type Handheld, SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../hal/handheld"
import { openCastle } from "../../src/castle/cartridge"
import { openConsole } from "../../src/console/console"
import { checksum } from "../../src/engine/checksum"
import { openSnake } from "../../src/snake/cartridge"
import { SCRIPT, Step } from "./script"

const buttons = new Buttons()
const pixels = Buffer.alloc((SCREEN_WIDTH_PX * SCREEN_HEIGHT_PX) / 2)
const settings: Record<string, Buffer> = {}
let palette = Buffer.alloc(0)
let timeMs = 1
let limitMs = Infinity
let at = 0

function nextNumber(): number {
  at += 4
  return SCRIPT.getAt(at - 4, "u32")
}

function nextBytes(): Buffer {
  const length = nextNumber()
  at += length
  return SCRIPT.slice(at - length, at)
}

async function waitUntil(dueMs: number): Promise<number> {
  await ds.sleep(1)
  if (!buttons.queue) timeMs = Math.max(timeMs, Math.min(dueMs, limitMs))
  return timeMs
}

/** It yields, as a console's does, so the VM counts its steps afresh for each record. */
async function read(key: string): Promise<Buffer> {
  await ds.sleep(1)
  return settings[key] || Buffer.alloc(0)
}

async function write(key: string, value: Buffer): Promise<boolean> {
  console.log("write", key, checksum(value, 0, value.length))
  settings[key] = value.slice(0)
  return true
}

const handheld: Handheld = {
  screen: {
    canvas: Image.alloc(SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX, 4, pixels),
    openBitmap: openBitmap,
    setPalette: (colors: Buffer): Buffer => (palette = colors),
    show: async (): Promise<void> => {},
  },
  buttons: buttons,
  speaker: { tone: async (hz: number): Promise<void> => console.log("tone", hz) },
  storage: {
    read: read,
    write: write,
  },
  clock: { nowMs: (): number => timeMs, waitUntil: waitUntil },
}

for (let count = nextNumber(); count > 0; count--) {
  const key = nextBytes().toString()
  settings[key] = nextBytes()
}
const stage = (await openConsole(handheld, [openSnake, openCastle])).stage
for (let step = nextNumber(); step !== Step.End; step = nextNumber()) {
  if (step === Step.Buttons) buttons.update(nextNumber())
  else if (step === Step.RunUntil) await stage.run((limitMs = nextNumber()))
  else {
    await ds.sleep(1)
    console.log("picture", checksum(pixels, 0, pixels.length), checksum(palette, 0, palette.length))
  }
}
console.log("done")
