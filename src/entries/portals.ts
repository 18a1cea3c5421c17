// Portals alone, for a bare `devs build`.
import { openSimulator } from "../../hal/devicescript/simulator-port"
import { runConsole } from "../console/console"
import type { Cartridge, Shell } from "../engine/cartridge"
import { snakeCartridge } from "../snake/cartridge"
import { portalsMode } from "../snake/modes/table"

function openPortals(shell: Shell): Cartridge {
  const cartridge = snakeCartridge(shell, [portalsMode()])
  cartridge.demo = undefined
  return cartridge
}

await runConsole(await openSimulator(), [openPortals])
