import { openSimulator } from "../hal/devicescript/simulator-port"
import { runGames } from "./games"

await runGames(await openSimulator())
