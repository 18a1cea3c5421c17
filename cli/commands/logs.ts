import type { Command } from "commander"
import { withExamples } from "../arguments"
import { findConsole, withConsole } from "../cable/find-console"
import { linesFor } from "../cable/line-tables"
import { LogPrinter } from "../cable/log-printer"
import { serialOption } from "../cable/ports"
import { say, warn } from "../output"

const NO_LINES =
  "This program was not built here, so a crash will name only its functions. Flash it from here to see files and lines."

export function addLogs(program: Command): void {
  const command = program
    .command("logs")
    .description("print a running console's console.log, and its crashes with file and line")
    .addOption(serialOption())
    .action(followLog)
  withExamples(command, "logs", "logs --serial /dev/ttyACM0")
}

async function followLog({ serial }: { serial?: string }): Promise<void> {
  const log = new LogPrinter()
  const found = await findConsole(serial, log.hear)
  await withConsole(found, "Connect it, and repeat the command.", async () => {
    for (;;) {
      const lines = linesFor(found.label)
      if (!lines) warn(NO_LINES)
      say(`Listening to ${found.portName}. Press Ctrl+C to stop.`)
      log.follow(lines)
      await found.gone
      say("The console has gone. Waiting for it to come back...")
      log.hold()
      await found.reconnect()
    }
  })
}
