import "../tools/hex"
import { fileError } from "../tools/files"
import { FAILED, runCommand } from "./command"
import { complain } from "./output"

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe early, which is no fault of ours.
  if (error.code === "EPIPE") process.exit()
  complain(fileError("cannot write to standard output", error).message)
  process.exit(FAILED)
})

process.exitCode = await runCommand(process.argv.slice(2))
