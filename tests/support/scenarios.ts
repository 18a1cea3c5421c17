// Ways into a game on the Node console, for the tests of its screens.
import { MemoryStorage } from "../../sim/node/memory-handheld"
import { ShippedConsole } from "./shipped-console"
import { settingsWith } from "./stored"

export async function inMenu(options = {}, storage = undefined) {
  storage ??= new MemoryStorage(await settingsWith({ options }))
  return (await ShippedConsole.start({ storage })).tap("A")
}

export async function inGame(mode, options) {
  const player = await (await inMenu(options)).choose(mode)
  if (player.place === mode) await player.tap("A")
  return player.scene.card ? player.waitFor("PlayScene") : player
}

/** A game in which the snake has made a few moves to the right. */
export async function underWay(mode, options) {
  return (await (await inGame(mode, options)).tap("R")).wait(300)
}

export const afterPowerCycle = (player) => inMenu({}, player.storage)

/** Pauses, and chooses each of these rows in turn. */
export async function fromPause(player, ...labels) {
  await player.tap("B")
  for (const label of labels) await player.choose(label)
  return player
}

/** In Classic, reaches that score with one apple, then hits the right wall. */
export async function crashWith(player, score) {
  await player.cheat({ score: score - 1 }, 20, 15)
  await (await player.tap("R")).wait(150)
  await player.cheat({}, 0, 0)
  return player.waitFor("OutcomeScene")
}

/** From the moment of a crash to results that take presses, past any card. */
export async function toResults(player) {
  await (await player.tap("A")).wait(500)
  return player.scene.card ? toResults(player) : player
}

export const scoresOf = (player, mode) =>
  player.modes[mode].scoreboard.read().entries.map(({ score }) => score)

/** The line about each saved game. */
export const savedGames = (player) =>
  player.console.games
    .flatMap(({ records }) => records)
    .filter(({ data, summary }) => summary && data.length > 0)
    .map(({ summary }) => summary)

export async function inLevel(level, options) {
  const player = await (await inMenu(options)).choose("Maze")
  player.scene.itemAt(level).choose()
  return player.wait(1)
}
