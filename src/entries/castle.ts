// The castle alone, for a bare `devs build`.
import { openSimulator } from "../../hal/devicescript/simulator-port"
import { openCastle } from "../castle/cartridge"
import { runConsole } from "../console/console"

await runConsole(await openSimulator(), [openCastle])
