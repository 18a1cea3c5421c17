// The games that an entry point runs. The command replaces this file to choose others.
import type { Handheld } from "../hal/handheld"
import { openCastle } from "./castle/cartridge"
import { runConsole } from "./console/console"
import { openSnake } from "./snake/cartridge"

export async function runGames(handheld: Handheld): Promise<void> {
  await runConsole(handheld, [openSnake, openCastle])
}
