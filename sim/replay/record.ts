import { hashOf } from "../../src/snake/game-state"
import type { GameMode } from "../../src/snake/modes/game-mode"
import { MEGABYTE } from "../../tools/files"
import { InputError } from "../../tools/input-error"
import { mazesOf, MODE_IDS } from "../headless/modes"
import { runOnNode, type Script } from "../headless/run-script"
import { carrying } from "./carried-mazes"
import { formatReplay, type Press } from "./replay"
import { MAX_REPLAY_BYTES, MAX_REPLAY_TICKS } from "./replay-schema"

/** Plays a script on Node, and returns it as a replay file. Its start, if any, has had no ticks. */
export async function recordScript(script: Script, modes: GameMode[]): Promise<string> {
  const presses: Press[] = []
  const { game } = await runOnNode(script, modes, {
    onInput: (tick, input) => presses.push([tick, input]),
  })
  const replay = {
    mode: MODE_IDS[script.setup.mode],
    setup: script.setup,
    start: script.start,
    presses,
    ticks: game.ticks,
    hash: hashOf(game),
  }
  const text = formatReplay(carrying(replay, mazesOf(modes)))
  if (text.length > MAX_REPLAY_BYTES || game.ticks > MAX_REPLAY_TICKS) {
    throw new InputError(
      `too long to record: the limits are ${MAX_REPLAY_BYTES / MEGABYTE} MB and ${MAX_REPLAY_TICKS} ticks`,
    )
  }
  return text
}
