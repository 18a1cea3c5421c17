// A console with as much on it as it can hold: the largest content, and a full store.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { MemoryHandheld, MemoryStorage } from "../../sim/node/memory-handheld"
import { Escape } from "../../src/castle/escape"
import { SavedEscape } from "../../src/castle/saved-escape"
import { Stage } from "../../src/engine/stage"
import { allModes, Mode } from "../../src/snake/modes/table"
import { Opponent } from "../../src/snake/rules/duel"
import { Status } from "../../src/snake/rules/game"
import { PilotKind } from "../../src/snake/rules/setup"
import { Profile } from "../../src/snake/saves/profile"
import { Medal } from "../../src/snake/rules/umpire"
import { loadCastles, loadMazes } from "../../tools/assets/content"
import { readFont } from "../../tools/assets/font"
import { buildProgram } from "../../tools/build-program"
import { packCastles } from "../../tools/castle/pack-castles"
import { PROJECT_ROOT } from "../../tools/folders"
import { MAX_PROGRAM_BYTES } from "../../tools/image/store"
import { grownGame } from "./saved-games"
import { writeCastle } from "../support/castles"
import { gameOnCycle } from "../support/cycle"
import { duelOf, playRound, rivalOf } from "../support/duels"
import { targetOf } from "../support/emulator"
import { gameOf, sessionOf } from "../support/games"
import { scratchFolder } from "../support/scratch"
import { saveInSlot, settingsWith } from "../support/stored"

const MAZE_COUNT = 80
const CASTLE_COUNT = 8
const MAX_SIDE = 100
const MIN_SIDE = 20
const MAX_TEXT_LENGTH = 500

function writeMazes(count) {
  const folder = scratchFolder()
  const shipped = readFileSync(join(PROJECT_ROOT, "assets/mazes/16-ouroboros.txt"), "utf8")
  for (let index = 0; index < count; index++) {
    // A level is known by its plan and its apples, so no two are the same.
    const text = shipped
      .replace(/name: .*/, `name: Own ${index}`)
      .replace(/apples: .*/, `apples: ${19 + index}`)
    writeFileSync(join(folder, `${index}.txt`), text)
  }
  return folder
}

/**
 * A square, with a door and a clue for each row. From the entrance, a clue lies to the right and then a
 * door, whose question has 500 characters in 250 lines. The way out is just behind that.
 */
function writeLargeCastle(folder, side) {
  const kinds = Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => (row % 2 && column % 4 < 3 ? 1 : 0)),
  )
  kinds[0][4] = 2
  let [doors, clues] = ["", ""]
  for (let index = 0; index < side; index++) {
    const [row, column] = index ? [2 + 2 * Math.floor(index / 5), 4 * (index % 5)] : [0, 2]
    kinds[row].splice(column, 2, 4, 3)
    clues += `(${row}, ${column}), '${index ? index : "x".repeat(MAX_TEXT_LENGTH)}'\n`
    doors += `(${row}, ${column + 1}), ('${index ? index : "q\\n".repeat(249) + "qq"}', 'a')\n`
  }
  writeCastle({ plan: kinds.map((row) => row.join(" ")).join("\n"), doors, clues }, "", folder)
}

/** The largest number from `least` to `most` for which `fits` holds. */
function mostThatFits(least, most, fits) {
  if (least === most) return least
  const middle = (least + most + 1) >> 1
  return fits(middle) ? mostThatFits(middle, most, fits) : mostThatFits(least, middle - 1, fits)
}

/**
 * Eight castles and up to 80 mazes. The flash may not hold the most of both, so `favoured` says
 * which comes first, "castle" or "mazes". The other gets the room that is left.
 */
export function largestContent(id, favoured) {
  const root = scratchFolder()
  const castle = Array.from({ length: CASTLE_COUNT }, (_, index) => {
    const folder = join(root, index ? `small-${index}` : "largest")
    mkdirSync(folder)
    if (index) writeCastle({ plan: `1 0 1\n${"1 0 1\n".repeat(index)}1 2 1` }, "", folder)
    return { folder }
  })
  const own = { castle }
  const fitsWith = (side, mazeCount) => {
    writeLargeCastle(castle[0].folder, side)
    own.mazes = writeMazes(mazeCount)
    return buildProgram(targetOf(id), own).bytecode.length <= MAX_PROGRAM_BYTES
  }
  const mostSide = (count) => mostThatFits(MIN_SIDE, MAX_SIDE, (side) => fitsWith(side, count))
  const side = mostSide(favoured === "mazes" ? MAZE_COUNT : 1)
  const mazeCount = mostThatFits(1, MAZE_COUNT, (count) => fitsWith(side, count))
  fitsWith(side, mazeCount)
  return { own, side, mazeCount }
}

/** The nearly full boards of the modes that the autopilot can play, and a long game of each other. */
function longGames() {
  const assisted = (mode) => {
    const session = sessionOf(gameOf(mode, { pilot: PilotKind.Assist }))
    session.consultPilot()
    while (session.game.moves < 20) session.tick()
    return session.game
  }
  return [
    gameOnCycle(1130, 560),
    grownGame(Mode.Arcade, 245),
    ...[Mode.Orchard, Mode.Maze, Mode.Portals].map(assisted),
    playRound(duelOf(Opponent.Territorial), ...[2, 2].map(rivalOf), 20),
  ]
}

/** Every table of scores full, a medal on every level, and a game in every slot. `game` is the latest. */
export async function fullStore(own = {}, game = grownGame(Mode.Arcade, 20, PilotKind.Assist)) {
  const storage = new MemoryStorage(await settingsWith({ game, options: { speed: 1 } }))
  const stage = new Stage(new MemoryHandheld(storage))
  const { vault } = stage
  // A mode remembers its scores, so each store needs modes of its own.
  const mazes = loadMazes(own.mazes)
  const modes = allModes(mazes)
  const profile = new Profile(stage, modes)
  for (const other of longGames())
    if (other.setup.mode !== game.setup.mode)
      await saveInSlot(vault, profile.slots[other.setup.mode], other)
  for (const { id, scoreboard } of modes) {
    const value = scoreboard.read()
    // The last place is low enough for a short game to take it.
    for (const score of [9999, 999, 99, 9, 1])
      scoreboard.enter(value, Object.assign(gameOf(id), { score, status: Status.Won }), "AAA")
    await vault.saveValue(scoreboard, value)
  }
  const castles = packCastles(loadCastles(own, readFont(), () => {}))
  const escape = Object.assign(new Escape(castles.load(0)), { steps: 1 })
  await saveInSlot(vault, new SavedEscape("castle", castles), escape)
  const { progress } = profile
  for (let level = 0; level < mazes.count; level++)
    await vault.save(progress, progress.withMedal(mazes, level, Medal.Gold))
  return storage.values
}
