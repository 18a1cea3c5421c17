// A console with as much on it as it can hold: the largest content, and a full store.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { MODES } from "../../sim/headless/modes"
import { MemoryStorage } from "../../sim/node/memory-handheld"
import { Vault } from "../../src/engine/vault"
import { saveGame } from "../../src/snake/game-state"
import { Mode } from "../../src/snake/modes/table"
import { PilotKind } from "../../src/snake/rules/settings"
import { Profile } from "../../src/snake/saves/profile"
import { Medal } from "../../src/snake/saves/progress"
import { loadMazes } from "../../tools/assets/content"
import { buildProgram } from "../../tools/build-program"
import { PROJECT_ROOT } from "../../tools/folders"
import { MAX_PROGRAM_BYTES } from "../../tools/image/store"
import { scratchFolder, writeCastle } from "../support/big-castle"
import { gameOnCycle } from "../support/cycle"
import { targetOf } from "../support/emulator"
import { settingsOf } from "../support/games"
import { settingsWith } from "../support/stored"
import { grownGame } from "./saved-games"

const MAZE_COUNT = 80
const CASTLE_COUNT = 8
const SIDE = 100
const MAX_TEXT_LENGTH = 500
const SHORTEST_TEXT_LENGTH = 4
/** Sections of the program are padded, so its size does not follow the texts' to the byte. */
const SLACK_BYTES = 300

function writeMazes() {
  const folder = scratchFolder()
  const shipped = readFileSync(join(PROJECT_ROOT, "assets/mazes/16-ouroboros.txt"), "utf8")
  for (let index = 0; index < MAZE_COUNT; index++) {
    // A level is known by its plan and its apples, so no two are the same.
    const text = shipped
      .replace(/name: .*/, `name: Own ${index}`)
      .replace(/apples: .*/, `apples: ${19 + index}`)
    writeFileSync(join(folder, `${index}.txt`), text)
  }
  return folder
}

/**
 * 100x100, with 100 doors and 100 clues. From the entrance, a clue lies to the right and then a
 * door, whose question has 500 characters in 250 lines. The way out is just behind that.
 */
function writeLargeCastle(folder, textBytes) {
  const kinds = Array.from({ length: SIDE }, (_, row) =>
    Array.from({ length: SIDE }, (_, column) => (row % 2 && column % 4 < 3 ? 1 : 0)),
  )
  kinds[0][4] = 2
  const textLength = Math.min(MAX_TEXT_LENGTH, SHORTEST_TEXT_LENGTH + Math.floor(textBytes / 198))
  const text = (index) => `${index}${" riddle".repeat(80)}`.slice(0, textLength).trim()
  let [doors, clues] = ["", ""]
  for (let index = 0; index < 100; index++) {
    const [row, column] = index ? [2 + 4 * Math.floor(index / 10), 4 * (index % 10)] : [0, 2]
    kinds[row].splice(column, 2, 4, 3)
    clues += `(${row}, ${column}), '${index ? text(index) : "x".repeat(MAX_TEXT_LENGTH)}'\n`
    doors += `(${row}, ${column + 1}), ('${index ? text(100 + index) : "q\\n".repeat(249) + "qq"}', 'a')\n`
  }
  writeCastle({ plan: kinds.map((row) => row.join(" ")).join("\n"), doors, clues }, "", folder)
}

/** 80 mazes and 8 castles, with texts as long as the board's flash has room for. */
export function largestContent(id) {
  const root = scratchFolder()
  const castle = Array.from({ length: CASTLE_COUNT }, (_, index) => {
    const folder = join(root, index ? `small-${index}` : "largest")
    mkdirSync(folder)
    if (index) writeCastle({ plan: `1 0 1\n${"1 0 1\n".repeat(index)}1 2 1` }, "", folder)
    return { folder }
  })
  const own = { mazes: writeMazes(), castle }
  writeLargeCastle(castle[0].folder, 0)
  const freeBytes = MAX_PROGRAM_BYTES - buildProgram(targetOf(id), own).bytecode.length
  writeLargeCastle(castle[0].folder, Math.max(0, freeBytes - SLACK_BYTES))
  return own
}

/**
 * Every table of scores full, a medal on every level, and two saved games: an assisted Arcade game
 * of length 20, and a nearly full Classic board.
 */
export async function fullStore(own = {}) {
  const game = grownGame(Mode.Arcade, 20, PilotKind.Assist)
  const storage = new MemoryStorage(await settingsWith({ game, options: { speed: 9 } }))
  const vault = new Vault(storage)
  const profile = new Profile(vault, MODES)
  for (const { id } of MODES) {
    // The last place is low enough for a short game to take it.
    for (const score of [9999, 999, 99, 9, 1]) await profile.rank(settingsOf(id), score)
  }
  const [, kept] = profile.slots
  await vault.save(kept, saveGame(gameOnCycle(1130, 560), kept.version))
  const [{ progress }, mazes] = [profile, loadMazes(own.mazes)]
  for (let level = 0; level < mazes.count; level++)
    await vault.save(progress, progress.withMedal(mazes, level, Medal.Gold))
  return storage.values
}
