// Whether a user's content fits on a console, as `build` would find.
import { generatedSources, type OwnContent } from "../tools/assets/content"
import { buildProgram } from "../tools/build-program"
import { checkFitsFlash } from "../tools/image/bundle"
import { InputError } from "../tools/input-error"
import type { BoardTarget } from "../tools/manifest"
import { sayWhileWorking } from "./output"

/** Every shipped board has this much flash to spare, which a test checks. */
export const SURE_ROOM_BYTES = 6 * 1024

/** Only a build knows for certain, but it takes seconds, so small content is spared one. */
export function checkRoom(path: string, own: OwnContent, board: BoardTarget): void {
  // No content takes more bytes in the image than it takes characters in the source.
  if (sourceLength(own) - sourceLength({}) <= SURE_ROOM_BYTES) return
  sayWhileWorking(`Building for the ${board.name}, to see whether it fits...`)
  try {
    checkFitsFlash(buildProgram(board, own).bytecode)
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error
  }
}

function sourceLength(own: OwnContent): number {
  return Object.values(generatedSources(own)).join("").length
}
