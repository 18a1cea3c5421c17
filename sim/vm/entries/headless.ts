// `run --engine vm` and `replay --engine vm`: plays the host's script, and shares the final state.
import * as ds from "@devicescript/core"
import { SettingsStorage } from "../../../hal/devicescript/services"
import { openSimulator, sleep } from "../../../hal/devicescript/simulator-port"
import { MAZES } from "../../../src/generated/mazes"
import { saveGame } from "../../../src/snake/game-state"
import { allModes } from "../../../src/snake/modes/table"
import { playScript } from "../../headless/script-player"

const handheld = await openSimulator()
// The VM's own settings are taken by now, so this role binds to the host's.
const script = new SettingsStorage(new ds.Settings("script"), sleep)
const game = await playScript(handheld, script, allModes(MAZES), undefined)
await ds._twinMessage("ouroboros/result", saveGame(game))
