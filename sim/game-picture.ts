// A game as its own view draws it, with no console round it. This runs in the page too.
import { Display } from "../hal/display"
import { FONT } from "../src/generated/font"
import { USUAL_PALETTE } from "../src/generated/inks"
import { SPRITES } from "../src/generated/snake-assets"
import type { GameMode } from "../src/snake/modes/game-mode"
import type { Game } from "../src/snake/rules/game"
import type { View } from "../src/snake/views/view"
import { MemoryScreen } from "./node/memory-handheld"
import type { Frame } from "./picture"

/** `looks` is set on the view before it paints. The view then tells where each cell is. */
export function paintGame(
  game: Game,
  mode: GameMode,
  looks: Partial<Pick<View, "label" | "showsCoil">> = {},
  palette: Buffer = USUAL_PALETTE,
): { frame: Frame; view: View } {
  const screen = new MemoryScreen()
  const display = new Display(screen, FONT, SPRITES)
  display.usePalette(palette)
  const view = Object.assign(mode.viewOf(game, display, game.score), looks)
  view.paint()
  return { frame: { ...screen.frame(), inks: screen.canvas.bytes }, view }
}
