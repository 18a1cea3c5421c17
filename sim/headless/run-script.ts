import { MAX_VALUE_BYTES } from "../../hal/handheld"
import { pack } from "../../src/engine/archive"
import type { Game } from "../../src/snake/rules/game"
import { loadGame } from "../../src/snake/game-state"
import type { GameMode } from "../../src/snake/modes/game-mode"
import type { Setup } from "../../src/snake/rules/setup"
import { withBuffer } from "../../tools/bytecode/buffers"
import type { Program } from "../../tools/compiler/compile"
import { MemoryHandheld, MemoryStorage } from "../node/memory-handheld"
import type { Frame } from "../picture"
import { vmLoaderOnNode } from "../vm/load-vm"
import { VmHost } from "../vm/vm-host"
import { mazesOf } from "./modes"
import { playScript, ScriptHeader } from "./script-player"

export const NO_MOVE_LIMIT = 0x7fffffff

export interface Script {
  setup: Setup
  /** A saved game to start from. */
  start?: Uint8Array
  /** Pairs of ticks to run and an input to give. */
  steps: number[]
  pilotIsLive: boolean
  isLiveRound?: boolean
  pilotLevel?: number
  maxMoves: number
}

export interface Outcome {
  game: Game
  frame: Frame
}

export interface Hooks {
  onInput?: (tick: number, input: number) => void
  onFrame?: (game: Game, frame: Frame) => void
}

export async function runOnNode(
  script: Script,
  modes: GameMode[],
  { onInput, onFrame }: Hooks = {},
): Promise<Outcome> {
  const handheld = new MemoryHandheld()
  const observer = (onInput || onFrame) && {
    record: (tick: number, input: number): void => onInput?.(tick, input),
    watch: (game: Game): void => onFrame?.(game, handheld.screen.frame()),
  }
  const game = await playScript(handheld, new MemoryStorage(piecesOf(script)), modes, observer)
  return { game, frame: handheld.screen.frame() }
}

/** `program` is the manifest's headless entry. It is given the mazes of `modes`. */
export async function runOnVm(
  script: Script,
  modes: GameMode[],
  program: Program,
  onProgress?: () => void,
): Promise<Outcome> {
  const buffer = program.levelBuffers!.mazes[0]
  const bytecode = withBuffer(program.bytecode, buffer, mazesOf(modes).data)
  const options = { script: piecesOf(script) }
  const host = await VmHost.start(vmLoaderOnNode(), { ...program, bytecode }, options)
  while (!host.shared.has("result")) {
    host.advance(200)
    if (host.crash) throw new Error(`the VM crashed: ${host.crash}`)
    onProgress?.()
  }
  const game = loadGame(Buffer.from(host.shared.get("result")!), modes)
  if (!game || !host.frame) throw new Error("the VM's result is not a possible game")
  return { game, frame: host.frame }
}

function piecesOf({
  setup,
  start = new Uint8Array(0),
  steps,
  pilotIsLive,
  isLiveRound = false,
  pilotLevel = 0,
  maxMoves,
}: Script): Map<string, Buffer> {
  const header = Object.assign(new ScriptHeader(), {
    setup,
    pilotIsLive,
    isLiveRound,
    pilotLevel,
    maxMoves,
    startBytes: start.length,
  })
  const parts = {
    header: pack(header, MAX_VALUE_BYTES),
    start: Buffer.from(start),
    steps: Buffer.from(steps),
  }
  const pieces = new Map<string, Buffer>()
  for (const [name, bytes] of Object.entries(parts)) {
    for (let offset = 0; offset < bytes.length; offset += MAX_VALUE_BYTES) {
      pieces.set(name + offset, bytes.subarray(offset, offset + MAX_VALUE_BYTES))
    }
  }
  return pieces
}
