// What `build` and `flash` share: their options, and the making of an image from them.
import { type Command, Option } from "commander"
import { type OwnContent, pathsOf } from "../tools/assets/content"
import { firmwareFor } from "../tools/boards/status-led"
import { buildProgram } from "../tools/build-program"
import { checkFitsConsole } from "../tools/cable/write-records"
import type { Program } from "../tools/compiler/compile"
import { ADVICE } from "../tools/image/advice"
import { checkFitsFlash } from "../tools/image/bundle"
import { downloadFirmware, FIRMWARE_URLS } from "../tools/image/download"
import { doubtAbout, readFirmware } from "../tools/image/firmware"
import type { FlashPages } from "../tools/image/uf2"
import type { BoardTarget } from "../tools/manifest"
import type { Settings } from "../tools/saves/store-index"
import { firmwareOption, withContentOptions } from "./arguments"
import { boardOption } from "./board-choice"
import { keepLines } from "./cable/line-tables"
import { sayWhileWorking, warn } from "./output"
import type { NamedPaths } from "./overwrites"
import { settingsToRestore } from "./restore"

export interface ImageOptions extends OwnContent {
  board?: string
  firmware?: string
  saves?: string
  testCard?: boolean
  update?: boolean
}

export interface ImageParts {
  firmware: FlashPages
  bytecode: Buffer
  settings?: Settings
}

export function withImageOptions(command: Command): Command {
  const saves = "install with the saves in this file, in place of the console's"
  const testCard = "in place of the games, a picture that tests the panel, buttons and buzzer"
  return withContentOptions(command.addOption(boardOption()).addOption(firmwareOption()))
    .addOption(new Option("--saves <file>", saves).conflicts(["update", "bytecodeOnly"]))
    .addOption(new Option("--test-card", testCard).conflicts(["saves", "game", "mazes", "castle"]))
}

export function inputsOf(board: BoardTarget, options: ImageOptions): NamedPaths {
  const { firmware, saves } = options
  return {
    "--board": board.path,
    "--firmware": firmware,
    "--saves": saves,
    "a level": pathsOf(options),
  }
}

export function buildBytecode(board: BoardTarget, options: OwnContent): Buffer {
  return buildForBoard(board, options).bytecode
}

export function buildForBoard(board: BoardTarget, options: OwnContent): Program {
  const program = buildProgram(board, options, sayWhileWorking)
  checkFitsFlash(program.bytecode)
  keepLines(program)
  return program
}

/** The user's own files are read first, so that their faults show at once. */
export async function buildImageParts(
  board: BoardTarget,
  options: ImageOptions,
): Promise<ImageParts> {
  const given = options.firmware === undefined ? undefined : readFirmware(options.firmware)
  const settings = await savesForConsole(options.saves)
  const bytecode = buildBytecode(board, options)
  return { firmware: firmwareFor(board.board, await firmwareOrDownload(given)), bytecode, settings }
}

/** Warns if it is not the tested runtime. */
export async function firmwareOrDownload(given: FlashPages | undefined): Promise<FlashPages> {
  const onStart = (): void => sayWhileWorking("Downloading the firmware...")
  const firmware = given ?? (await downloadFirmware(onStart, ...FIRMWARE_URLS))
  const doubt = doubtAbout(firmware)
  if (doubt) warn(doubt)
  return firmware
}

/** What copying this image to a console takes away from it. */
export function lossesOf(board: BoardTarget, options: ImageOptions): string[] {
  const { update, saves, mazes, castle } = options
  if (!update) {
    const outcome =
      saves === undefined ? "Use --update to keep them." : `Those of ${saves} take their place.`
    return [`${ADVICE.erases} ${outcome}`, board.flashing.restore ?? []].flat()
  }
  const absent = [mazes ? [] : "mazes", castle ? [] : "castles"].flat()
  if (absent.length === 0) return []
  const flags = [mazes ? [] : "--mazes", castle ? [] : "--castle"].flat()
  return [
    `An update replaces the levels too: any ${absent.join(" and ")} of your own on the console will go. To keep them, give ${flags.join(" and ")} again.`,
  ]
}

export async function savesForConsole(path: string | undefined): Promise<Settings | undefined> {
  const settings = await settingsToRestore(path)
  if (settings) checkFitsConsole(path!, settings)
  return settings
}
