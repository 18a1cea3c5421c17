import { pathToFileURL } from "node:url"
import type { Command } from "commander"
import { SCHEMA_PATH } from "../../tools/boards/board-target"
import { readText } from "../../tools/files"
import { readManifest } from "../../tools/manifest"
import { choose, withExamples } from "../arguments"
import { print, printJson } from "../output"

interface BoardsOptions {
  json?: boolean
  show?: string
  schema?: boolean
}

export function addBoards(program: Command): void {
  const command = program
    .command("boards")
    .description("list the consoles, or print one's file to start your own from")
    .option("--json", "print an array of objects")
    .option("--show <id>", "print that console's board file")
    .option("--schema", "print the JSON Schema of board files")
    .action(listOrShow)
  withExamples(command, "boards --json", "boards --show pico-game-boy > my-board.json")
}

function listOrShow({ json, show, schema }: BoardsOptions): void {
  if (schema) return print(readText(SCHEMA_PATH).trimEnd())
  const { boards, boardIds, defaultBoard } = readManifest()
  if (show !== undefined) {
    const text = readText(boards[choose("board", show, boardIds)].path)
    // The copy will lie in another folder, from which its editor must still find the schema.
    const schemaUrl = JSON.stringify(pathToFileURL(SCHEMA_PATH).href)
    return print(text.replace('"board.schema.json"', () => schemaUrl).trimEnd())
  }
  if (json)
    return printJson(boards.map(({ id, name }) => ({ id, name, default: id === defaultBoard })))
  const column = Math.max(...boardIds.map((id) => id.length)) + 2
  for (const { id, name } of boards)
    print(`${id.padEnd(column)}${name}${id === defaultBoard ? " (default)" : ""}`)
}
