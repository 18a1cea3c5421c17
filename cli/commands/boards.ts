import type { Command } from "commander"
import { readManifest } from "../../tools/manifest"
import { withExamples } from "../arguments"
import { print, printJson } from "../output"

export function addBoards(program: Command): void {
  const command = program
    .command("boards")
    .description("list the consoles")
    .option("--json", "print an array of objects")
    .action(({ json }: { json?: boolean }) => {
      const { boards, defaultBoard } = readManifest()
      if (json)
        return printJson(boards.map(({ id, name }) => ({ id, name, default: id === defaultBoard })))
      for (const { id, name } of boards)
        print(`${id.padEnd(16)}${name}${id === defaultBoard ? " (default)" : ""}`)
    })
  withExamples(command, "boards --json")
}
