import { existsSync } from "node:fs"
import { join } from "node:path"
import { type Command, InvalidArgumentError } from "commander"
import {
  CONSOLES_PAGE,
  GAME_PAGE,
  imageName,
  PREVIEW_PICTURE,
  sitePages,
} from "../../sim/publish/site"
import { previewPng } from "../../sim/publish/site-pictures"
import { clientScript, programScript, usbScriptNames } from "../../sim/publish/usb-scripts"
import { type OwnContent, pathsOf } from "../../tools/assets/content"
import { buildProgram } from "../../tools/build-program"
import { isFolder, writeWhole } from "../../tools/files"
import { bundle } from "../../tools/image/bundle"
import { readFirmware } from "../../tools/image/firmware"
import { InputError } from "../../tools/input-error"
import { readManifest } from "../../tools/manifest"
import { firmwareOption, withContentOptions, withExamples } from "../arguments"
import { buildForBoard, firmwareOrDownload } from "../image"
import { count, print, Progress, sayWhileWorking } from "../output"
import { protectInputs } from "../overwrites"

interface SiteOptions extends OwnContent {
  out: string
  firmware?: string
  url?: string
}

export function addSite(program: Command): void {
  const command = program
    .command("site")
    .description("write a static site: the playable page, and every console's UF2 with its steps")
    .requiredOption("--out <dir>", "the folder to write it in")
    .option(
      "--url <address>",
      "where it will be served, for the picture that links show",
      folderUrl,
    )
    .addOption(firmwareOption())
    .action(writeSite)
  withExamples(
    withContentOptions(command),
    "site --out public",
    "site --out public --mazes my-mazes",
  )
}

function folderUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined
  if (!url || !/^https?:$/.test(url.protocol))
    throw new InvalidArgumentError("It must start with https:// or http://.")
  return url.origin + url.pathname.replace(/\/(index\.html)?$|$/, "/")
}

/** Everything is built before anything is written, so that a failure leaves an older site whole. */
async function writeSite(options: SiteOptions): Promise<void> {
  const { out } = options
  const { boards, simulator } = readManifest()
  const images = boards.flatMap((board) => [imageName(board, false), imageName(board, true)])
  const names = [GAME_PAGE, CONSOLES_PAGE, PREVIEW_PICTURE, ...images, ...usbScriptNames(boards)]
  protectInputs(
    { "--firmware": options.firmware, "a level": pathsOf(options) },
    { "--out": names.map((name) => join(out, name)) },
  )
  if (existsSync(out) && !isFolder(out)) throw new InputError(`${out}: --out must be a folder`)
  const given = options.firmware === undefined ? undefined : readFirmware(options.firmware)
  const firmware = await firmwareOrDownload(given)

  const game = buildProgram(simulator, options, sayWhileWorking)
  const files = new Map<string, string | Buffer>([await clientScript(boards)])
  files.set(PREVIEW_PICTURE, previewPng())
  const progress = new Progress("Building the consoles' images")
  for (const [index, board] of boards.entries()) {
    const program = buildForBoard(board, options)
    files.set(...programScript(board, program))
    for (const update of [false, true])
      files.set(imageName(board, update), bundle(firmware, program.bytecode, { update }))
    progress.update((index + 1) / boards.length)
  }
  progress.finishIfShown()
  for (const [name, content] of [...files, ...Object.entries(sitePages(game, boards, options.url))])
    writeWhole(join(out, name), content)
  print(`Wrote ${join(out, GAME_PAGE)}, and the images of ${count(boards.length, "console")}.`)
}
