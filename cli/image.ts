import { type OwnContent, pathsOf } from "../tools/assets/content"
import { buildProgram } from "../tools/build-program"
import { checkFitsFlash } from "../tools/image/bundle"
import { downloadFirmware, readFirmware } from "../tools/image/firmware"
import type { FlashPages } from "../tools/image/uf2"
import type { BoardTarget } from "../tools/manifest"
import { sayWhileWorking } from "./output"
import type { NamedPaths } from "./overwrites"

export interface ImageOptions extends OwnContent {
  board?: string
  firmware?: string
  update?: boolean
}

export const ERASE_WARNING =
  "A full install erases any scores, options and saved games on the console. Use --update to keep them."

export function inputsOf(options: ImageOptions): NamedPaths {
  return { "--board": options.board, "--firmware": options.firmware, "a level": pathsOf(options) }
}

export function buildBytecode(board: BoardTarget, options: OwnContent): Buffer {
  const { bytecode } = buildProgram(board, options, sayWhileWorking)
  checkFitsFlash(bytecode)
  return bytecode
}

/** The two halves of an image. The user's own files are read first, so that their faults show at once. */
export async function buildImageParts(
  board: BoardTarget,
  options: ImageOptions,
): Promise<[FlashPages, Buffer]> {
  const given = options.firmware === undefined ? undefined : readFirmware(options.firmware)
  const bytecode = buildBytecode(board, options)
  return [
    given ?? (await downloadFirmware(() => sayWhileWorking("Downloading the firmware..."))),
    bytecode,
  ]
}
