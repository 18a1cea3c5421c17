// A card is a picture, still or moving, that is data: tools/assets/cards.ts packs it from a cards.txt.
import type { Display } from "../../hal/display"
import { SCREEN_WIDTH_PX } from "../../hal/handheld"
import { Ink, SAFE_PALETTE, USUAL_PALETTE } from "../generated/inks"
import { copyBand } from "./band"
import { wordAt } from "./bytes"
import type { Jukebox } from "./jukebox"

/** A card starts with these. Groups of parts follow. */
export enum CardHead {
  LastFrame,
  /** The frame that follows the last, or 0 if the card then ends. */
  LoopFrame,
  /** Where frames differ. */
  Left,
  Top,
  Width,
  Height,
  Bytes,
}

export enum Group {
  Length,
  /** It is drawn if any of these bits is asked for. */
  Variants,
  FirstFrame,
  LastFrame,
  StepX,
  StepY,
  /** With 0, it moves a step a frame. Otherwise it gains a copy a frame, up to this many. */
  Copies,
  Parts,
}

export enum Part {
  Length,
  Kind,
  X,
  Y,
  /** Or a sprite. */
  Ink,
  /** A width and a height, a tint, a tune, a text, or the number of a value to print. */
  Rest,
}

export enum PartKind {
  /** These three are how many halves of the text lie to the left of its place. */
  TextLeft,
  TextCentred,
  TextRight,
  Fill,
  Sprite,
  Headline,
  Tint,
  Tune,
}

/** Added to places and steps, which may be below zero. */
export const PLACE_BIAS = 128
/** Frames count from here, so that what is always there has had time to gain its copies. */
export const FIRST_FRAME = 32
export const ALL_VARIANTS = 0xff
export const HEADLINE_HEIGHT_PX = 14
/** The colours of Grass and Hedge. A tint holds the usual pair, and then the colour-blind one. */
const TINT_BYTES = 6

/** Call inside a patch. `jukebox` is given any tune that the card has. */
export function paintCard(
  display: Display,
  card: Buffer,
  variants: number,
  values?: string[],
  frame: number = FIRST_FRAME,
  jukebox?: Jukebox,
): void {
  for (let group = CardHead.Bytes; card[group]; group += card[group]) {
    const age = frame - card[group + Group.FirstFrame]
    if (age < 0) continue
    if (frame > card[group + Group.LastFrame]) continue
    if (!(variants & card[group + Group.Variants])) continue
    const copies = card[group + Group.Copies]
    const stepX = card[group + Group.StepX] - PLACE_BIAS
    const stepY = card[group + Group.StepY] - PLACE_BIAS
    const end = group + card[group]
    const lastStep = copies && copies <= age ? copies - 1 : age
    for (let step = copies ? 0 : age; step <= lastStep; step++) {
      for (let at = group + Group.Parts; at < end; at += card[at]) {
        const kind = card[at + Part.Kind]
        const x = step * stepX + card[at + Part.X] - PLACE_BIAS
        const y = step * stepY + card[at + Part.Y] - PLACE_BIAS
        const ink = card[at + Part.Ink]
        const rest = at + Part.Rest
        if (kind === PartKind.Fill) display.canvas.fillRect(x, y, card[rest], card[rest + 1], ink)
        else if (kind === PartKind.Sprite) display.sprite(ink, x, y)
        else if (kind === PartKind.Tint) tint(display, card, rest)
        else if (kind === PartKind.Headline)
          copyBand(display.canvas, display.canvas, 0, y, SCREEN_WIDTH_PX, HEADLINE_HEIGHT_PX, 2)
        else {
          let text = card.slice(rest, at + card[at]).toString()
          if (values) text = values[card[rest] - 1] || text
          if (kind < PartKind.Fill)
            display.text(text, x - (kind && (kind * display.textWidth(text)) >> 1), y, ink)
          else if (jukebox) jukebox.play(text)
        }
      }
    }
  }
}

function tint(display: Display, card: Buffer, at: number): void {
  const palette = display.palette || (display.palette = USUAL_PALETTE)
  if (palette === SAFE_PALETTE) at += TINT_BYTES
  const key = wordAt(card, at + 2)
  if (key === display.tint) return
  display.tint = key
  const colors = Buffer.alloc(SAFE_PALETTE.length)
  colors.set(palette, 0)
  colors.set(card.slice(at, at + TINT_BYTES), 3 * Ink.Grass)
  display.screen.setPalette(colors)
}
