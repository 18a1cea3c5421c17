// The look that every screen shares.
import type { Display } from "../../hal/display"
import { SCREEN_WIDTH_PX } from "../../hal/handheld"
import { Ink } from "../generated/inks"

export const MARGIN_PX = 2
export const TEXT_WIDTH_PX = SCREEN_WIDTH_PX - 2 * MARGIN_PX
export const LINE_PITCH_PX = 9
export const HEADING_HEIGHT_PX = 9
/** Where the first line under a heading goes. */
export const BODY_TOP_PX = 12

/** Clears the screen and puts a heading on it. */
export function paintPage(display: Display, heading: string): void {
  display.clear(Ink.Night)
  paintHeading(display, heading, 0)
}

export function paintHeading(display: Display, heading: string, top: number): void {
  display.fillRect(0, top, SCREEN_WIDTH_PX, HEADING_HEIGHT_PX, Ink.Gold)
  display.text(heading, MARGIN_PX, top + 2, Ink.Night)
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

export const BANNER_HEIGHT_PX = 11

/** One centred line in a box, over whatever is there. */
export function paintBanner(display: Display, text: string, top: number, ink: Ink): void {
  const width = display.textWidth(text) + 6
  const left = (SCREEN_WIDTH_PX - width) >> 1
  display.fillRect(left, top, width, BANNER_HEIGHT_PX, Ink.Slate)
  display.fillRect(left + 1, top + 1, width - 2, BANNER_HEIGHT_PX - 2, Ink.Night)
  display.text(text, left + 3, top + 3, ink)
}

export function minutesAndSeconds(seconds: number): string {
  const rest = seconds % 60
  return `${(seconds - rest) / 60}:${rest < 10 ? "0" : ""}${rest}`
}

export function digitCount(value: number): number {
  let count = 1
  for (let limit = 10; value >= limit; limit *= 10) count++
  return count
}
