import { type Command, Option } from "commander"
import { writeWhole } from "../../tools/files"
import { bundle } from "../../tools/image/bundle"
import {
  boardOption,
  chooseBoard,
  firmwareOption,
  withContentOptions,
  withExamples,
} from "../arguments"
import {
  buildBytecode,
  buildImageParts,
  ERASE_WARNING,
  type ImageOptions,
  inputsOf,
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
    .addOption(boardOption())
    .addOption(firmwareOption())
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
    withContentOptions(command),
    "build --board sprig",
    "build --board picopad --update --mazes my-mazes",
  )
}

async function build(options: BuildOptions): Promise<void> {
  const board = chooseBoard(options.board)
  const { bytecodeOnly, update } = options
  const out =
    options.out ??
    `ouroboros-${board.id}${update ? "-update" : ""}.${bytecodeOnly ? "devs" : "uf2"}`
  protectInputs(inputsOf(options), { "--out": out })
  const file = bytecodeOnly
    ? buildBytecode(board, options)
    : bundle(...(await buildImageParts(board, options)), { update })
  writeWhole(out, file)
  print(`Wrote ${out} (${file.length} bytes) for the ${board.name}.`)
  if (!bytecodeOnly && !update) say(ERASE_WARNING)
}
