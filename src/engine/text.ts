// The look that every screen shares.
import { type Display, MAX_DIGITS } from "../../hal/display"
import { SCREEN_WIDTH_PX } from "../../hal/handheld"
import { whole } from "../../hal/whole"
import { Ink } from "../generated/inks"

export const MARGIN_PX = 2
export const TEXT_WIDTH_PX = SCREEN_WIDTH_PX - 2 * MARGIN_PX
export const LINE_PITCH_PX = 9
export const HEADING_HEIGHT_PX = 9
/** Where the first line under a heading goes. */
export const BODY_TOP_PX = 12
/** Where a last line goes, such as one that says what the buttons do. */
export const FOOTER_TOP_PX = 57

/** Clears the screen and puts a heading on it. */
export function paintPage(display: Display, heading: string): void {
  display.clear(Ink.Night)
  display.fillRect(0, 0, SCREEN_WIDTH_PX, HEADING_HEIGHT_PX, Ink.Gold)
  display.text(heading, MARGIN_PX, 2, Ink.Night)
}

export function textCentered(display: Display, text: string, y: number, ink: Ink): void {
  display.text(text, (SCREEN_WIDTH_PX - display.textWidth(text)) >> 1, y, ink)
}

export function textRight(
  display: Display,
  text: string,
  right: number,
  y: number,
  ink: Ink,
): void {
  display.text(text, right - display.textWidth(text), y, ink)
}

export const STRIP_HEIGHT_PX = 9

/** One centred line across the screen, over whatever is there. */
export function paintStrip(display: Display, text: string, top: number, ink: Ink): void {
  display.fillRect(0, top, SCREEN_WIDTH_PX, STRIP_HEIGHT_PX, ink)
  textCentered(display, text, top + 2, Ink.Night)
}

export function minutesAndSeconds(seconds: number): string {
  seconds = seconds > 0 ? whole(seconds) : 0
  const rest = seconds % 60
  return `${(seconds - rest) / 60}:${rest < 10 ? "0" : ""}${rest}`
}

/** As `Display.digits` would need, so at most 20. */
export function digitCount(value: number): number {
  let count = 1
  for (let limit = 10; value >= limit && count < MAX_DIGITS; limit *= 10) count++
  return count
}
