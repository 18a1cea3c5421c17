import { createRequire } from "node:module"
import { Command, CommanderError } from "commander"
import { fileError } from "../tools/files"
import { InputError, messageOf } from "../tools/input-error"
import { addBoards } from "./commands/boards"
import { addBuild } from "./commands/build"
import { addCheck } from "./commands/check"
import { addEmulate } from "./commands/emulate"
import { addExport } from "./commands/export"
import { addFlash } from "./commands/flash"
import { addPlay } from "./commands/play"
import { addReplay } from "./commands/replay"
import { addRun } from "./commands/run"
import { addSite } from "./commands/site"
import { say } from "./output"

const FAILED = 1
const BAD_INPUT = 2

const program = new Command("ouroboros")
  .description("Snake for microcontroller handhelds. Start with: ouroboros play")
  .version(createRequire(import.meta.url)("../package.json").version)
  .exitOverride()
  .configureOutput({ outputError: (message) => complain(message.replace(/^error: /, "")) })
for (const add of [
  addPlay,
  addBoards,
  addBuild,
  addFlash,
  addEmulate,
  addRun,
  addReplay,
  addCheck,
  addExport,
  addSite,
])
  add(program)

function complain(message: string): void {
  say(`ouroboros: ${message.trim().replace(/\s*\n\s*/g, " ")}`)
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe early, which is no fault of ours.
  if (error.code === "EPIPE") process.exit()
  complain(fileError("cannot write to standard output", error).message)
  process.exit(FAILED)
})

try {
  await program.parseAsync()
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode && BAD_INPUT
  else {
    complain(messageOf(error))
    process.exitCode = error instanceof InputError ? BAD_INPUT : FAILED
  }
}
