import { existsSync } from "node:fs"
import { join } from "node:path"
import { createInterface } from "node:readline/promises"
import { type Command, Option } from "commander"
import { ADVICE } from "../../tools/image/advice"
import { bundle } from "../../tools/image/bundle"
import { copyImage, openDriveFile } from "../../tools/image/drive"
import { drivesAmong, mountingAdvice, waitForDrive } from "../../tools/image/find-drive"
import { InputError } from "../../tools/input-error"
import type { BoardTarget } from "../../tools/manifest"
import { wholeNumber, withExamples } from "../arguments"
import { chooseBoard } from "../board-choice"
import { findConsole, NoConsole } from "../cable/find-console"
import { LogPrinter } from "../cable/log-printer"
import { attached, serialOption } from "../cable/ports"
import { updateOverCable } from "../cable/update"
import { buildImageParts, type ImageOptions, lossesOf, withImageOptions } from "../image"
import { print, Progress, say, sayWhileWorking } from "../output"

interface FlashOptions extends ImageOptions {
  drive?: string
  erase?: boolean
  wait?: number
  serial?: string
  watch?: boolean
}

const USUAL_WAIT_SECONDS = 120
/** The options that only the bootloader's drive can serve. */
const NEED_DRIVE = ["drive", "erase", "saves"] as const

export function addFlash(program: Command): void {
  const command = program
    .command("flash")
    .description("build the game and put it on a console: over USB if it is running Ouroboros")
    .addOption(serialOption().conflicts([...NEED_DRIVE]))
    .addOption(
      new Option("--watch", "update it again on each edit, and print its log").conflicts([
        ...NEED_DRIVE,
      ]),
    )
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
    withImageOptions(command),
    "flash --board picopad",
    "flash --board picopad --update --castle my-castle",
    "flash --watch --game my-game",
  )
}

async function flash(options: FlashOptions): Promise<void> {
  const named = options.board === undefined ? undefined : chooseBoard(options.board, options)
  const insistsOnCable = options.serial !== undefined || options.watch
  const isForDrive = (): boolean =>
    NEED_DRIVE.some((name) => options[name] !== undefined) || attached.drives().length > 0
  if (insistsOnCable || !isForDrive()) {
    const log = new LogPrinter()
    const found = await findConsole(options.serial, log.hear).catch((error: unknown) => {
      if (insistsOnCable || !(error instanceof NoConsole)) throw error
      sayWhileWorking("No running console was found, so this goes through the bootloader.")
    })
    if (found) return updateOverCable(found, named, options, log)
  }
  await flashThroughDrive(named ?? chooseBoard(undefined, options), options)
}

async function flashThroughDrive(board: BoardTarget, options: FlashOptions): Promise<void> {
  checkNamedDrive(board, options)
  const { firmware, bytecode, settings } = await buildImageParts(board, options)
  if (board.isShipped) say(ADVICE.untested)
  if (board.flashing.note) say(board.flashing.note)
  const update = await decideOnUpdate(options)
  lossesOf(board, { ...options, update }).forEach(say)

  const drive = await waitForDrive(
    () => (options.drive === undefined ? attached.drives() : drivesAmong([options.drive])),
    1000 * (options.wait ?? USUAL_WAIT_SECONDS),
    () =>
      [board.flashing.bootloader, mountingAdvice() ?? [], "Waiting for the RPI-RP2 drive..."]
        .flat()
        .forEach(say),
  )
  const image = bundle(firmware, bytecode, { update, settings })
  const progress = new Progress(`Copying to ${drive}`)
  copyImage(image, openDriveFile(join(drive, "ouroboros.uf2")), (fraction) =>
    progress.update(fraction),
  )
  progress.finish()
  const what = options.testCard ? "test card" : "game"
  print(
    `${update ? "Updated" : "Installed"} the ${what} on the ${board.name}. It restarts by itself.`,
  )
  if (!update) return
  say(`${ADVICE.darkAfterUpdate} Use --erase for that.`)
  say(`${ADVICE.darkWithSaves} See docs/consoles.md.`)
}

/** With --wait, a folder that does not exist may yet be mounted. */
function checkNamedDrive(board: BoardTarget, { drive, wait }: FlashOptions): void {
  if (drive === undefined || drivesAmong([drive]).length > 0) return
  if (wait !== undefined && !existsSync(drive)) return
  throw new InputError(
    `${drive}: not an RP2040 drive (no INFO_UF2.TXT that names RPI-RP2). ${board.flashing.bootloader}`,
  )
}

/** The drive shows nothing of what is in flash, so only the user can know what would be lost. */
async function decideOnUpdate({ update = false, erase, saves }: FlashOptions): Promise<boolean> {
  if (update || erase || !process.stdin.isTTY || !process.stderr.isTTY) return update
  if (saves === undefined)
    return ask("Is Ouroboros on this console already? Yes keeps its scores; no erases everything.")
  if (await ask("Replace any scores and saved games on the console with those in the file?"))
    return false
  throw new Error("nothing was flashed")
}

async function ask(question: string): Promise<boolean> {
  const prompt = createInterface(process.stdin, process.stderr)
  prompt.on("SIGINT", () => process.exit(130))
  try {
    for (;;) {
      const answer = await prompt.question(`${question} [y/n] `)
      if (/^\s*[yn]/i.test(answer)) return /^\s*y/i.test(answer)
    }
  } finally {
    prompt.close()
  }
}
