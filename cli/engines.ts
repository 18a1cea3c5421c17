import { Option } from "commander"
import { type Outcome, runOnNode, runOnVm, type Script } from "../sim/headless/run-script"
import type { Report } from "../sim/headless/snapshot"
import type { GameMode } from "../src/snake/modes/game-mode"
import { buildProgram } from "../tools/build-program"
import { readManifest } from "../tools/manifest"
import { choose } from "./arguments"
import { Progress, sayWhileWorking } from "./output"

const ENGINES = ["node", "vm"] as const

export interface EngineOptions {
  engine: (typeof ENGINES)[number]
  mazes?: string
  optimize?: boolean
}

export function engineOption(): Option {
  return new Option(
    "--engine <node|vm>",
    "run the core directly, or its bytecode on the DeviceScript VM",
  )
    .default("node")
    .argParser((text) => ENGINES[choose("engine", text, ENGINES)])
}

export async function runOnEngine(
  script: Script,
  modes: GameMode[],
  options: EngineOptions,
): Promise<Outcome> {
  if (options.engine === "node") return runOnNode(script, modes)
  const program = buildProgram(
    readManifest().headless,
    { mazes: options.mazes, optimize: options.optimize },
    sayWhileWorking,
  )
  const progress = new Progress("Playing on the VM")
  const startMs = performance.now()
  const outcome = await runOnVm(script, modes, program, () =>
    progress.update(`${Math.round((performance.now() - startMs) / 1000)} s`),
  )
  progress.finishIfShown()
  return outcome
}

export function summaryOf({ mode, status, moves, score, snake }: Report): string {
  return `${mode}: ${status} after ${moves} moves, score ${score}, length ${snake.length}`
}
