// Duel alone, for a bare `devs build`.
import { openSimulator } from "../../hal/devicescript/simulator-port"
import { runConsole } from "../console/console"
import type { Cartridge, Shell } from "../engine/cartridge"
import { snakeCartridge } from "../snake/cartridge"
import { DuelMode } from "../snake/modes/duel"
import { Mode } from "../snake/modes/table"

function openDuel(shell: Shell): Cartridge {
  return snakeCartridge(shell, [new DuelMode(Mode.Duel)])
}

await runConsole(await openSimulator(), [openDuel])
