import type { Command } from "commander"
import { writeNewGame } from "../../tools/games/new-game"
import { withExamples } from "../arguments"
import { print, say } from "../output"

export function addNew(program: Command): void {
  const command = program
    .command("new")
    .description("start a game of your own: source, sprites, a tune and a test")
    .argument("<dir>", "a new or empty folder")
    .action((folder: string) => {
      writeNewGame(folder)
      print(`Wrote a small game in ${folder}.`)
      say(
        "In that folder, run `npm install`, then `npm start` to play it and `npm test` to test it.",
      )
    })
  withExamples(command, "new my-game", "play --game my-game --watch")
}
