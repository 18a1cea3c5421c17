import { statSync } from "node:fs"
import type { Command } from "commander"
import { builtInKeys } from "../../sim/saves/built-in-keys"
import { loadSaves } from "../../sim/saves/load-saves"
import { writeWhole } from "../../tools/files"
import { countRecords } from "../../tools/saves/record-keys"
import { formatSavedFlash } from "../../tools/saves/saved-flash"
import { withExamples } from "../arguments"
import { findConsole, withConsole } from "../cable/find-console"
import { serialOption } from "../cable/ports"
import { count, print, say, warn } from "../output"

interface BackupOptions {
  out: string
  serial?: string
}

export function addBackup(program: Command): void {
  const command = program
    .command("backup")
    .description("copy a running console's scores, options and saved games to a file")
    .requiredOption("--out <file>", "where to write them")
    .addOption(serialOption())
    .action(backUp)
  withExamples(command, "backup --out saves.txt")
}

async function backUp({ out, serial }: BackupOptions): Promise<void> {
  const found = await findConsole(serial)
  await withConsole(found, "Nothing was written: connect it, and repeat the command.", async () => {
    const { settings, caveat } = await found.backUp(await builtInKeys())
    writeWhole(out, formatSavedFlash(settings))
    print(`Wrote ${out}, with ${count(countRecords(settings.keys()), "record")}.`)
    say(caveat)
    if (!statSync(out).isFile()) return
    await loadSaves(out).catch(({ message }: Error) =>
      warn(`${message}. It is so on the console too: erase it there, and back up again.`),
    )
  })
}
