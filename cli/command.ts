import { Command, CommanderError } from "commander"
import { version } from "../package.json"
import { InputError, InputErrors, messageOf } from "../tools/input-error"
import { addBackup } from "./commands/backup"
import { addBoards } from "./commands/boards"
import { addBuild } from "./commands/build"
import { addCheck } from "./commands/check"
import { addEmulate } from "./commands/emulate"
import { addExport } from "./commands/export"
import { addFlash } from "./commands/flash"
import { addLogs } from "./commands/logs"
import { addNew } from "./commands/new"
import { addPlay } from "./commands/play"
import { addReplay } from "./commands/replay"
import { addRestore } from "./commands/restore"
import { addRun } from "./commands/run"
import { addSaves } from "./commands/saves"
import { addSite } from "./commands/site"
import { complain } from "./output"

export const FAILED = 1
const BAD_INPUT = 2

/** In the order of the help. */
const SUBCOMMANDS = [
  addPlay,
  addBoards,
  addBuild,
  addFlash,
  addLogs,
  addBackup,
  addRestore,
  addSaves,
  addEmulate,
  addRun,
  addReplay,
  addCheck,
  addExport,
  addNew,
  addSite,
]

/** Returns the exit status. */
export async function runCommand(args: string[]): Promise<number> {
  const program = new Command("ouroboros")
    .description("Snake for microcontroller handhelds. Start with: ouroboros play")
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (message) => complain(message.replace(/^error: /, "")) })
  for (const add of SUBCOMMANDS) add(program)
  try {
    await program.parseAsync(args, { from: "user" })
    return 0
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode && BAD_INPUT
    const causes = error instanceof InputErrors ? error.message.split("\n") : [messageOf(error)]
    causes.forEach(complain)
    return error instanceof InputError ? BAD_INPUT : FAILED
  }
}
