import type { Command } from "commander"
import { runOnNode } from "../../sim/headless/run-script"
import { reportOf } from "../../sim/headless/snapshot"
import { modesFor } from "../../sim/replay/carried-mazes"
import { GifWriter } from "../../sim/replay/gif"
import { readReplay, scriptOf } from "../../sim/replay/read-replay"
import { hexOf, type Replay } from "../../sim/replay/replay"
import { hashOf } from "../../src/snake/game-state"
import type { GameMode } from "../../src/snake/modes/game-mode"
import { allModes } from "../../src/snake/modes/table"
import { loadMazes } from "../../tools/assets/content"
import { writeWhole } from "../../tools/files"
import { mazesOption, noOptimizeOption, withExamples } from "../arguments"
import { engineOption, type EngineOptions, runOnEngine, summaryOf } from "../engines"
import { protectInputs } from "../overwrites"
import { print, printJson, Progress, warn } from "../output"

interface ReplayOptions extends EngineOptions {
  gif?: string
  json?: boolean
}

export function addReplay(program: Command): void {
  const command = program
    .command("replay")
    .description("play a recording back, and check that it ends as recorded")
    .argument("<file>", "a replay from `run --record` or from the page")
    .addOption(engineOption())
    .addOption(noOptimizeOption())
    .addOption(mazesOption())
    .option("--gif <file>", "write it as an enlarged animation")
    .option("--json", "print the final state")
    .action(playBack)
  withExamples(
    command,
    "replay game.replay.json --engine vm",
    "replay game.replay.json --gif game.gif",
  )
}

async function playBack(file: string, options: ReplayOptions): Promise<void> {
  protectInputs({ "the replay": file, "--mazes": options.mazes }, { "--gif": options.gif })
  const installed = allModes(loadMazes(options.mazes))
  const replay = readReplay(file, installed, warn)
  const modes = modesFor(replay, installed)
  const { game, frame } = await runOnEngine(scriptOf(replay), modes, options)
  if (options.gif !== undefined) writeWhole(options.gif, await animate(replay, modes))
  const report = reportOf(game, frame)
  const hash = hashOf(game)
  if (options.json) printJson({ ...report, matches: hash === replay.hash })
  else print(summaryOf(report))
  if (hash !== replay.hash) {
    throw new Error(
      `${file}: the outcome differs from the recording: the hash is ${hexOf(hash)}, not ${hexOf(replay.hash)}`,
    )
  }
}

async function animate(replay: Replay, modes: GameMode[]): Promise<Uint8Array> {
  const gif = new GifWriter()
  const progress = new Progress("Drawing the animation")
  let frames = 0
  await runOnNode(scriptOf(replay), modes, {
    onFrame: (game, frame) => {
      gif.add(frame, game.elapsedMs)
      progress.update(Math.min(1, frames++ / replay.ticks))
    },
  })
  progress.finish()
  return gif.finish()
}
