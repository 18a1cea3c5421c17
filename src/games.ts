// What a bare `devs build` holds: as much as fits without the optimiser. The command replaces this
// file, to hold every game or those that `--game` picks.
import "./short-names"
import "./short-calls"
import type { Handheld } from "../hal/handheld"
import { runConsole } from "./console/console"
import { openFirstModes } from "./snake/cartridge"

export async function runGames(handheld: Handheld): Promise<void> {
  await runConsole(handheld, [openFirstModes])
}
