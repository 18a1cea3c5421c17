import { createRequire } from "node:module"
import { Command, CommanderError } from "commander"
import { fileError } from "../tools/files"
import { InputError, InputErrors, messageOf } from "../tools/input-error"
import { say } from "./output"

const FAILED = 1
const BAD_INPUT = 2

/** Loading them all is slow, so if one is named, only that one is loaded. */
const SUBCOMMANDS: Record<string, () => Promise<(program: Command) => void>> = {
  play: async () => (await import("./commands/play")).addPlay,
  boards: async () => (await import("./commands/boards")).addBoards,
  build: async () => (await import("./commands/build")).addBuild,
  flash: async () => (await import("./commands/flash")).addFlash,
  saves: async () => (await import("./commands/saves")).addSaves,
  emulate: async () => (await import("./commands/emulate")).addEmulate,
  run: async () => (await import("./commands/run")).addRun,
  replay: async () => (await import("./commands/replay")).addReplay,
  check: async () => (await import("./commands/check")).addCheck,
  export: async () => (await import("./commands/export")).addExport,
  new: async () => (await import("./commands/new")).addNew,
  site: async () => (await import("./commands/site")).addSite,
}

const program = new Command("ouroboros")
  .description("Snake for microcontroller handhelds. Start with: ouroboros play")
  .version(createRequire(import.meta.url)("../package.json").version)
  .exitOverride()
  .configureOutput({ outputError: (message) => complain(message.replace(/^error: /, "")) })
const named = Object.keys(SUBCOMMANDS).filter((name) => name === process.argv[2])
for (const name of named.length ? named : Object.keys(SUBCOMMANDS)) {
  const add = await SUBCOMMANDS[name]()
  add(program)
}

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
    const causes = error instanceof InputErrors ? error.message.split("\n") : [messageOf(error)]
    causes.forEach(complain)
    process.exitCode = error instanceof InputError ? BAD_INPUT : FAILED
  }
}
