// What a console shows of an error that nothing caught. The firmware restarts the program 5 s later.
import { SCREEN_WIDTH_PX } from "../../hal/handheld"
import type { LinkedStage } from "../../hal/link"
import { Ink } from "../generated/inks"
import { lineOf } from "./crash-places"
import type { Stage } from "./stage"
import { BODY_TOP_PX, FOOTER_TOP_PX, LINE_PITCH_PX, MARGIN_PX, paintPage } from "./text"

interface Thrown {
  message?: string
  /** The VM adds it to a thrown object: the address of each call, in 16 bits, the innermost first. */
  __stack__?: Buffer
}

/** A space past this ends the line. */
const WORD_WRAP_PX = 56
/** So does any character past this. */
const HARD_WRAP_PX = SCREEN_WIDTH_PX - 5

let stage: Stage
let places: Buffer | undefined

/** Only an image with a game of the user's has this table. */
export function setCrashPlaces(table: Buffer): void {
  places = table
}

/** For `Handheld.attach`. */
export function prepareForCrash(linked: LinkedStage): void {
  stage = linked as Stage
  // Never true. It shows the optimiser the call that tools/optimizer/last-resort.ts adds.
  const anything = JSON.parse("0")
  if (anything) (showCrash as unknown as (thrown: Thrown) => void)(anything)
}

/** The `...` keeps the optimiser from inlining it, or changing its parameter. */
export async function showCrash(...thrown: Thrown[]): Promise<void> {
  const error = thrown[0]
  const display = stage.display
  // The crash may have left a patch open, which would hide all of this.
  display["damage"].patchDepth = 0
  paintPage(display, "Crashed")
  const stack = error.__stack__
  if (stack) {
    // `npm run crash-place` turns an address into a line.
    const place = (places && lineOf(stack, places)) || "At " + (stack[0] | (stack[1] << 8))
    display.text(place, MARGIN_PX, BODY_TOP_PX, Ink.Yellow)
  }
  const message = "" + (error.message || error)
  let x = MARGIN_PX
  let y = BODY_TOP_PX + LINE_PITCH_PX
  for (let at = 0; at < message.length && y <= FOOTER_TOP_PX; at++) {
    const character = message.charAt(at)
    x = display.text(character, x, y, Ink.White)
    if (x <= (character === " " ? WORD_WRAP_PX : HARD_WRAP_PX)) continue
    x = MARGIN_PX
    y += LINE_PITCH_PX
  }
  await display.flush()
}
