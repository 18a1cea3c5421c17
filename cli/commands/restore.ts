import type { Command } from "commander"
import { builtInKeys } from "../../sim/saves/built-in-keys"
import { countRecords } from "../../tools/saves/record-keys"
import { withExamples } from "../arguments"
import { findConsole, withConsole } from "../cable/find-console"
import { serialOption } from "../cable/ports"
import { setAside } from "../cable/set-aside"
import { savesForConsole } from "../image"
import { count, print, say } from "../output"

const IF_CUT_SHORT = "No save is lost: connect it, and repeat the command."

export function addRestore(program: Command): void {
  const command = program
    .command("restore")
    .description("put a backup's saves on a running console, in place of its own")
    .argument("<file>", "a file from `backup`, or any other that `saves` reads")
    .addOption(serialOption())
    .action(restore)
  withExamples(command, "restore saves.txt")
}

async function restore(file: string, { serial }: { serial?: string }): Promise<void> {
  const wanted = (await savesForConsole(file))!
  const found = await findConsole(serial)
  await withConsole(found, IF_CUT_SHORT, async () => {
    await found.restore(wanted, await builtInKeys(), (settings) =>
      say(`The saves that were on the console are kept in ${setAside(settings)}`),
    )
    print(`Restored ${count(countRecords(wanted.keys()), "record")} from ${file}.`)
  })
}
