import { type Command, InvalidArgumentError, Option } from "commander"
import { stepsOfKeys } from "../../sim/headless/keys"
import { desktopModeOf, MODE_FLAGS, MODE_IDS } from "../../sim/headless/modes"
import { NO_MOVE_LIMIT, type Script } from "../../sim/headless/run-script"
import { parseSnapshot, reportOf } from "../../sim/headless/snapshot"
import { pictureOf } from "../../sim/picture"
import { encodePng } from "../../sim/png"
import { recordScript } from "../../sim/replay/record"
import { Opponent } from "../../src/snake/rules/duel"
import { saveGame } from "../../src/snake/game-state"
import type { GameMode } from "../../src/snake/modes/game-mode"
import {
  CLASSIC_HEIGHT,
  CLASSIC_WIDTH,
  MAX_CELLS,
  MAX_SPEED,
  MIN_SIDE,
  PilotKind,
  type Setup,
  USUAL_SPEED,
} from "../../src/snake/rules/setup"
import { allModes } from "../../src/snake/modes/table"
import { loadMazes } from "../../tools/assets/content"
import { readText, writeWhole } from "../../tools/files"
import { InputError } from "../../tools/input-error"
import { choose, mazesOption, noOptimizeOption, wholeNumber, withExamples } from "../arguments"
import { engineOption, type EngineOptions, runOnEngine, summaryOf } from "../engines"
import { protectInputs } from "../overwrites"
import { print, printJson, warn } from "../output"

interface RunOptions extends EngineOptions {
  mode: string
  seed: number
  speed: number
  wrap?: boolean
  state?: string
  keys?: string
  keys2?: string
  rival?: number
  player?: number
  autopilot?: boolean
  assist?: boolean
  maxMoves?: number
  size?: [width: number, height: number]
  length?: number
  growth?: number
  level?: number
  record?: string
  png?: string
  json?: boolean
}

/** The assist can circle for ever. */
const USUAL_ASSIST_MOVES = 200_000
const PNG_SCALE = 8
const RIVAL_LEVELS = 3
/** The level of the computer that is Duel's assist. */
const ASSIST_LEVEL = 2

export function addRun(program: Command): void {
  const command = program
    .command("run")
    .description("play without a screen, for scripts and tests")
    .option("--mode <name>", MODE_IDS.join(", "), "classic")
    .option("--seed <n>", "the seed of the game's dice", wholeNumber(-0x80000000, 0xffffffff), 1)
    .option(
      "--speed <n>",
      "1 to 9, which matters to timers and replays",
      wholeNumber(1, MAX_SPEED),
      USUAL_SPEED,
    )
    .option("--wrap", "wrap around the edges")
    .addOption(
      new Option("--state <file>", "start Classic from a JSON snapshot").conflicts("length"),
    )
    .option("--keys <list>", "one item a move, holding the presses before it: U,,LD, is four moves")
    .addOption(
      new Option("--autopilot", "let the autopilot fill the board").conflicts([
        "assist",
        "keys",
        "state",
      ]),
    )
    .option("--assist", "let the assist steer on each move with no press")
    .option(
      "--max-moves <n>",
      `stop after this many moves (with --assist: ${USUAL_ASSIST_MOVES})`,
      wholeNumber(0, NO_MOVE_LIMIT),
    )
    .option("--size <WxH>", "Classic's field, up to 38x30", parseSize)
    .option("--length <n>", "the length that Classic's snake unrolls to", wholeNumber(1, MAX_CELLS))
    .option("--growth <n>", "Classic's cells of growth for an apple", wholeNumber(1, MAX_CELLS))
    .option("--level <n>", "the level of Maze or Portals to start in", wholeNumber(1, 256))
    .option(
      "--rival <1|2|3>",
      "the level of Duel's computer (default: 1)",
      wholeNumber(1, RIVAL_LEVELS),
    )
    .addOption(
      new Option("--keys2 <list>", "a second player's presses in Duel, as for --keys").conflicts(
        "rival",
      ),
    )
    .addOption(
      new Option("--player <1|2|3>", "let a computer of that level steer Duel's first snake")
        .argParser(wholeNumber(1, RIVAL_LEVELS))
        .conflicts(["autopilot", "assist"]),
    )
    .addOption(mazesOption())
    .addOption(engineOption())
    .addOption(noOptimizeOption())
    .option("--record <file>", "save a replay")
    .option("--png <file>", "save the last picture, enlarged")
    .option("--json", "print the final state")
    .action(run)
  withExamples(
    command,
    "run --seed 7 --keys R,,,U,, --json",
    "run --mode arcade --autopilot --record game.replay.json",
    "run --mode duel --player 3 --rival 2 --json",
  )
}

async function run(options: RunOptions): Promise<void> {
  protectInputs(
    { "--state": options.state, "--mazes": options.mazes },
    { "--record": options.record, "--png": options.png },
  )
  const modes = allModes(loadMazes(options.mazes))
  const setup = setupOf(options, modes)
  const script: Script = {
    setup,
    start:
      options.state === undefined
        ? undefined
        : saveGame(parseSnapshot(options.state, readText(options.state), setup, warn)),
    steps: stepsOfKeys(options.keys ?? "", options.keys2),
    pilotIsLive: setup.pilot !== PilotKind.None,
    isLiveRound: desktopModeOf(setup.mode).runsOneRound,
    pilotLevel: (options.player ?? ASSIST_LEVEL) - 1,
    maxMoves: options.maxMoves ?? (options.assist ? USUAL_ASSIST_MOVES : NO_MOVE_LIMIT),
  }
  const { game, frame } = await runOnEngine(script, modes, options)
  if (options.record !== undefined) writeWhole(options.record, await recordScript(script, modes))
  if (options.png !== undefined) writeWhole(options.png, encodePng(pictureOf(frame), PNG_SCALE))
  const report = reportOf(game, frame)
  if (options.json) printJson(report)
  else print(summaryOf(report))
}

function setupOf(options: RunOptions, modes: GameMode[]): Setup {
  const mode = modes[choose("mode", options.mode, MODE_IDS)]
  const { flags, whyWalled, variantCount, pilotFlag } = desktopModeOf(mode.id)
  const stray = MODE_FLAGS.find((flag) => options[flag] !== undefined && !flags.includes(flag))
  if (stray) {
    const owners = MODE_IDS.filter((_, id) => desktopModeOf(id).flags.includes(stray))
    throw new InputError(`--${stray} works only with --mode ${owners.join(" or ")}`)
  }
  if (options.wrap && whyWalled) throw new InputError(`--wrap: ${whyWalled}`)
  if (options.level && options.level > variantCount!(mode))
    throw new InputError(`--level: there are only ${variantCount!(mode)} levels`)

  const setup = mode.newSetup(options.seed | 0)
  if (options.size) [setup.width, setup.height] = options.size
  if ((options.length ?? 0) > setup.width * setup.height) {
    throw new InputError(
      `--length: ${options.length} cells do not fit a ${setup.width}x${setup.height} field`,
    )
  }
  setup.startLength = options.length ?? setup.startLength
  setup.growth = options.growth ?? setup.growth
  setup.variant =
    options.keys2 === undefined ? (options.level ?? options.rival ?? 1) - 1 : Opponent.Friend
  setup.speed = options.speed
  setup.wraps = options.wrap ?? false
  setup.pilot = options.autopilot
    ? PilotKind.Autopilot
    : options.assist || options.player
      ? PilotKind.Assist
      : PilotKind.None
  if (options.autopilot && !mode.hasAutopilot) {
    throw new InputError(
      `the autopilot plays only classic and arcade; try ${pilotFlag} for ${options.mode}`,
    )
  }
  if (options.autopilot && (setup.width | setup.height) & 1) {
    throw new InputError(
      `the autopilot needs a board with even sides, and ${setup.width}x${setup.height} has an odd one`,
    )
  }
  return setup
}

function parseSize(text: string): [number, number] {
  const [width, height] = (/^(\d+)x(\d+)$/i.exec(text) ?? []).slice(1).map(Number)
  if (width >= MIN_SIDE && height >= MIN_SIDE && width <= CLASSIC_WIDTH && height <= CLASSIC_HEIGHT)
    return [width, height]
  throw new InvalidArgumentError(
    `It must be from ${MIN_SIDE}x${MIN_SIDE} to ${CLASSIC_WIDTH}x${CLASSIC_HEIGHT}.`,
  )
}
