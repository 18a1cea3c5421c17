import type { GameMode } from "../../src/snake/modes/game-mode"
import { readBytes } from "../../tools/files"
import { decodeText } from "../../tools/text-encoding"
import { NO_MOVE_LIMIT, type Script } from "../headless/run-script"
import { parseReplay } from "./parse-replay"
import { type Replay, stepsOf } from "./replay"
import { MAX_REPLAY_BYTES } from "./replay-schema"

export { MAX_REPLAY_BYTES, parseReplay }

export function readReplay(
  path: string,
  modes: GameMode[],
  warn?: (warning: string) => void,
): Replay {
  return parseReplay(path, decodeText(readBytes(path, MAX_REPLAY_BYTES)), modes, warn)
}

export function scriptOf(replay: Replay): Script {
  return {
    setup: replay.setup,
    start: replay.start,
    steps: stepsOf(replay),
    pilotIsLive: false,
    maxMoves: NO_MOVE_LIMIT,
  }
}
