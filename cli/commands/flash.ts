import { existsSync } from "node:fs"
import { join } from "node:path"
import { createInterface } from "node:readline/promises"
import { type Command, Option } from "commander"
import { bundle } from "../../tools/image/bundle"
import {
  copyImage,
  findDrives,
  isRp2040Drive,
  openDriveFile,
  waitForDrive,
} from "../../tools/image/drive"
import { InputError } from "../../tools/input-error"
import {
  boardOption,
  chooseBoard,
  firmwareOption,
  wholeNumber,
  withContentOptions,
  withExamples,
} from "../arguments"
import { buildImageParts, ERASE_WARNING, type ImageOptions } from "../image"
import { print, Progress, say } from "../output"

interface FlashOptions extends ImageOptions {
  drive?: string
  erase?: boolean
  wait?: number
}

const USUAL_WAIT_SECONDS = 120

export function addFlash(program: Command): void {
  const command = program
    .command("flash")
    .description("build the game and put it on a console")
    .addOption(boardOption())
    .addOption(firmwareOption())
    .option("--drive <dir>", "where the RPI-RP2 drive is mounted (default: find it)")
    .option(
      "--update",
      "the console has the game already: keep its scores, options and saved games",
    )
    .addOption(
      new Option("--erase", "install afresh without asking, erasing all that").conflicts("update"),
    )
    .option(
      "--wait <seconds>",
      `how long to wait for the drive (default: ${USUAL_WAIT_SECONDS})`,
      wholeNumber(0, 86_400),
    )
    .action(flash)
  withExamples(
    withContentOptions(command),
    "flash --board picopad",
    "flash --board picopad --update --castle my-castle",
  )
}

async function flash(options: FlashOptions): Promise<void> {
  const board = chooseBoard(options.board)
  const { drive: named } = options
  if (
    named !== undefined &&
    !isRp2040Drive(named) &&
    (existsSync(named) || options.wait === undefined)
  ) {
    throw new InputError(
      `${named}: not an RP2040 drive (no INFO_UF2.TXT that names RPI-RP2); connect with BOOTSEL held`,
    )
  }
  const parts = await buildImageParts(board, options)
  const update = options.update || (!options.erase && (await askWhetherToUpdate()))
  if (!update) say(ERASE_WARNING)

  const drive = await waitForDrive(
    () =>
      named === undefined
        ? findDrives(process.platform)
        : [named].filter((folder) => isRp2040Drive(folder)),
    1000 * (options.wait ?? USUAL_WAIT_SECONDS),
    () =>
      say(
        "Hold BOOTSEL while you connect or switch on the console. Waiting for the RPI-RP2 drive...",
      ),
  )
  const progress = new Progress(`Copying to ${drive}`)
  copyImage(bundle(...parts, { update }), openDriveFile(join(drive, "ouroboros.uf2")), (fraction) =>
    progress.update(fraction),
  )
  progress.finish()
  print(`${update ? "Updated" : "Installed"} the game on the ${board.name}. It restarts by itself.`)
  if (update)
    say("If the screen stays dark, the game was not there before: flash again with --erase.")
}

/** The drive shows nothing of what is in flash, so only the user can know. */
async function askWhetherToUpdate(): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return false
  const prompt = createInterface(process.stdin, process.stderr)
  prompt.on("SIGINT", () => process.exit(130))
  try {
    for (;;) {
      const answer = await prompt.question(
        "Is Ouroboros on this console already? Yes keeps its scores; no erases everything. [y/n] ",
      )
      if (/^\s*[yn]/i.test(answer)) return /^\s*y/i.test(answer)
    }
  } finally {
    prompt.close()
  }
}
