// The programs that a page holds, which sim/publish/page-programs.ts has compressed.
import { bytesOfBase64 } from "../../tools/saves/bytes"
import type { VmProgram } from "../vm/vm-host"

/** An export and a site hold this script. `play` builds it when it is first asked for. */
export const TRIAL_SCRIPT = "ouroboros-trial.js"

/** Each gzipped, in base64. The lines are JSON. */
export interface PackedProgram {
  bytecode: string
  lines: string
}

export interface TrialProgram extends PackedProgram {
  /** Which of the bytecode's buffers takes the maze. */
  levelsBuffer: number
}

export async function unpackProgram({ bytecode, lines }: PackedProgram): Promise<VmProgram> {
  return {
    bytecode: new Uint8Array(await unzip(bytecode).arrayBuffer()),
    lines: await unzip(lines).json(),
  }
}

function unzip(base64: string): Response {
  const zipped = new Blob([bytesOfBase64(base64) as BlobPart]).stream()
  return new Response(zipped.pipeThrough(new DecompressionStream("gzip")))
}
