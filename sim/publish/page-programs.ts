// Programs in the form that sim/browser/programs.ts reads.
import { gzipSync } from "node:zlib"
import { buildProgram } from "../../tools/build-program"
import type { Program } from "../../tools/compiler/compile"
import { readManifest } from "../../tools/manifest"
import { type PackedProgram, TRIAL_SCRIPT, type TrialProgram } from "../browser/programs"
import { valueScript } from "./html"

export function packProgram({ bytecode, lines }: Program): PackedProgram {
  return {
    bytecode: gzipSync(bytecode).toString("base64"),
    lines: gzipSync(JSON.stringify(lines)).toString("base64"),
  }
}

/** It fits without the optimiser, and a desktop has no need of the speed. */
export function trialScript(): string {
  const program = buildProgram(readManifest().trial, { optimize: false })
  const levelsBuffer = program.levelBuffers!.mazes[0]
  return valueScript(TRIAL_SCRIPT, { ...packProgram(program), levelsBuffer } satisfies TrialProgram)
}
