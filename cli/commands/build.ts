import { type Command, Option } from "commander"
import { pathsOf } from "../../tools/assets/content"
import { buildProgram } from "../../tools/build-program"
import { writeWhole } from "../../tools/files"
import { bundle } from "../../tools/image/bundle"
import { type BoardTarget, readManifest } from "../../tools/manifest"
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
import { print, say, sayWhileWorking } from "../output"
import { protectInputs } from "../overwrites"

interface BuildOptions extends ImageOptions {
  out?: string
  bytecodeOnly?: boolean
  simulator?: boolean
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
    .addOption(
      new Option(
        "--simulator",
        "write bytecode for `devs run`, in place of a console's image",
      ).conflicts(["board", "firmware", "update", "saves", "testCard"]),
    )
    .action((options: BuildOptions) => (options.simulator ? buildForSimulator : build)(options))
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

function buildForSimulator(options: BuildOptions): void {
  const out = options.out ?? "ouroboros-simulator.devs"
  protectInputs({ "a level": pathsOf(options) }, { "--out": out })
  const { bytecode } = buildProgram(readManifest().simulator, options, sayWhileWorking)
  writeWhole(out, bytecode)
  print(`Wrote ${out} (${bytecode.length} bytes) for the simulator.`)
}

async function buildImage(board: BoardTarget, options: BuildOptions): Promise<Buffer> {
  const { firmware, bytecode, settings } = await buildImageParts(board, options)
  return bundle(firmware, bytecode, { update: options.update, settings })
}
