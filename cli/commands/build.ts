import { type Command, Option } from "commander"
import { writeWhole } from "../../tools/files"
import { bundle } from "../../tools/image/bundle"
import type { BoardTarget } from "../../tools/manifest"
import { withExamples } from "../arguments"
import { chooseBoard } from "../board-choice"
import {
  buildBytecode,
  buildImageParts,
  type ImageOptions,
  inputsOf,
  lossesOf,
  withImageOptions,
} from "../image"
import { print, say } from "../output"
import { protectInputs } from "../overwrites"

interface BuildOptions extends ImageOptions {
  out?: string
  bytecodeOnly?: boolean
}

export function addBuild(program: Command): void {
  const command = program
    .command("build")
    .description("write one UF2 image that holds the firmware and the game")
    .option("--out <file>", "where to write it (default: ouroboros-BOARD.uf2)")
    .option(
      "--update",
      "make an image for a console that has the game already; it keeps the scores",
    )
    .addOption(
      new Option(
        "--bytecode-only",
        "write only the game's bytecode, which needs no firmware",
      ).conflicts("update"),
    )
    .action(build)
  withExamples(
    withImageOptions(command),
    "build --board sprig",
    "build --board picopad --update --mazes my-mazes",
  )
}

async function build(options: BuildOptions): Promise<void> {
  const board = chooseBoard(options.board, options)
  const { bytecodeOnly, testCard, update } = options
  const name = ["ouroboros", board.id, testCard && "test-card", update && "update"].filter(Boolean)
  const out = options.out ?? `${name.join("-")}.${bytecodeOnly ? "devs" : "uf2"}`
  protectInputs(inputsOf(board, options), { "--out": out })
  const file = bytecodeOnly ? buildBytecode(board, options) : await buildImage(board, options)
  writeWhole(out, file)
  print(`Wrote ${out} (${file.length} bytes) for the ${board.name}.`)
  if (bytecodeOnly) return
  say(`${board.flashing.bootloader} Then copy the file to the RPI-RP2 drive.`)
  lossesOf(board, options).forEach(say)
}

async function buildImage(board: BoardTarget, options: BuildOptions): Promise<Buffer> {
  const { firmware, bytecode, settings } = await buildImageParts(board, options)
  return bundle(firmware, bytecode, { update: options.update, settings })
}
