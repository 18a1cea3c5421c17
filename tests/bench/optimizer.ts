// The same program with and without the optimiser. Every game together does not fit the VM without
// it, so this is on the games of a bare `devs build`.
import { readFileSync } from "node:fs"
import { Mode } from "../../src/snake/modes/table"
import { buildProgram, compilePlain } from "../../tools/build-program"
import { PROJECT_ROOT } from "../../tools/folders"
import { GAMES_MODULE } from "../../tools/games/games-module"
import { cyclePlayer, gameOnCycle } from "../support/cycle"
import { ProbedBoard, targetOf } from "../support/emulator"
import { withoutMeals } from "./classic"
import { awakePercent, figure, meanMs, peakHeapKb, slowestScreenMs } from "./figures"
import { fullStore } from "./fullest"
import { boardThroughScreens, CROWDED_GAMES } from "./modes"
import { assistedPlayer, playThrough, startedGame } from "./saved-games"

const VM_CODE_BYTES = 65536
const CODE_RATIO = { atMost: 0.86 }

async function figuresOf(name, target, choices) {
  const classic = await playThrough(target, gameOnCycle(4), cyclePlayer, 250, choices)
  const arcade = await playThrough(target, startedGame(Mode.Arcade), assistedPlayer, 800, choices)
  const crowded = []
  for (const makeGame of Object.values(CROWDED_GAMES))
    crowded.push(await boardThroughScreens(target, makeGame(), choices))
  const full = ProbedBoard.boot(target, { own: choices, settings: await fullStore() })
  full.tap("a").choose("Continue Arcade").runFor(5000)
  full.saveAndQuit().choose("Options")
  return [
    figure(`${name}: code`, buildProgram(target, choices).codeBytes, "B"),
    figure(`${name}: peak live heap, full store`, peakHeapKb(full), "KB"),
    figure(`${name}: Classic, mean frame with a move`, meanMs(withoutMeals(classic)), "ms"),
    figure(`${name}: Arcade, mean frame`, meanMs(arcade.frames), "ms"),
    figure(`${name}: slowest change of screen`, slowestScreenMs(...crowded), "ms"),
    figure(`${name}: awake on a still screen`, awakePercent(full, 3000), "%"),
  ]
}

export async function optimizer() {
  const whole = targetOf("picopad")
  const games = readFileSync(PROJECT_ROOT + GAMES_MODULE, "utf8")
  const sources = { ...whole.sources, [GAMES_MODULE]: games }
  const bare = { ...whole, sources, codeBudgetBytes: VM_CODE_BYTES }
  const [plainBytes, { codeBytes }] = [compilePlain(whole).codeBytes, buildProgram(whole)]
  return [
    figure("every game: code without the optimiser", plainBytes, "B"),
    figure("every game: code, optimised over plain", codeBytes / plainBytes, "", CODE_RATIO),
    ...(await figuresOf("every game", whole, {})),
    ...(await figuresOf("bare build's games, optimised", bare, {})),
    ...(await figuresOf("bare build's games, --no-optimize", bare, { optimize: false })),
  ]
}
