import type { Command } from "commander"
import { type Listing, listingOf } from "../../sim/saves/listing"
import { loadSaves } from "../../sim/saves/load-saves"
import { nameOf } from "../../src/snake/opponents"
import { withExamples } from "../arguments"
import { print, printJson, warn } from "../output"

export function addSaves(program: Command): void {
  const command = program
    .command("saves")
    .description("list the scores, options and saved games in a backup")
    .argument(
      "<file>",
      "a console's store from picotool, the terminal's file, or the page's download",
    )
    .option("--json", "print one object")
    .action(async (file: string, { json }: { json?: boolean }) => {
      const saves = await loadSaves(file)
      saves.warnings.forEach(warn)
      const listing = listingOf(saves)
      if (json) printJson(listing)
      else printListing(listing)
    })
  withExamples(command, "saves saves.bin", "saves saves.txt --json")
}

function printListing(listing: Listing): void {
  const { scores, medals, duelMatchesWon, options, savedGames, otherRecords } = listing
  const tables = Object.entries(scores).filter(([, entries]) => entries.length > 0)
  if (tables.length === 0) print("No scores.")
  for (const [mode, entries] of tables) {
    const rows = entries.map(({ initials, score, speed, wrap, assisted }, place) => {
      const notes = [`speed ${speed}`, wrap && "wrap", assisted && "assisted"].filter(Boolean)
      return `${place + 1}. ${initials} ${String(score).padStart(6)}  ${notes.join(", ")}`
    })
    printSection(`Scores in ${mode}`, rows)
  }
  printSection(
    "Medals",
    medals.map(({ mode, level, name, medal }) => `${mode} ${level}, ${name}: ${medal}`),
  )
  printSection(
    "Duel matches won",
    duelMatchesWon.map((count, rival) => `${nameOf(rival)}: ${count}`),
  )
  printSection("Options", [inWords(options)])
  printSection(
    "Saved games",
    savedGames.map(
      ({ game, mode, castle, ownLevel, ...facts }) =>
        `${mode ?? castle ?? game}: ${ownLevel ? "in a level of your own" : inWords(facts)}`,
    ),
  )
  printSection("Other games' or newer records, which --saves keeps", otherRecords)
}

function printSection(heading: string, lines: string[]): void {
  if (lines.length > 0) print([`${heading}:`, ...lines].join("\n  "))
}

/** `{ safeColors: true }` is "safe colors on". */
function inWords(facts: object): string {
  const phrases = Object.entries(facts).map(([key, value]) => {
    const words = key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    return `${words} ${value === true ? "on" : value === false ? "off" : value}`
  })
  return phrases.join(", ")
}
