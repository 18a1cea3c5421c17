import { describe, expect, it } from "vitest"
import { MemoryStorage } from "../../../../sim/node/memory-handheld"
import { Glyph } from "../../../../src/generated/font"
import { newGame } from "../../../../src/snake/game-state"
import { mazeMode, Mode } from "../../../../src/snake/modes/table"
import { PilotKind } from "../../../../src/snake/rules/setup"
import { Medal } from "../../../../src/snake/rules/umpire"
import { loadMazes } from "../../../../tools/assets/content"
import { levelAboutToEnd } from "../../../support/endings"
import { settingsIn } from "../../../support/fixtures"
import { makeMove } from "../../../support/games"
import { afterPowerCycle, fromPause, inLevel, inMenu, toResults } from "../../../support/scenarios"
import { writeScratch } from "../../../support/scratch"
import { saveInSlot, settingsWith } from "../../../support/stored"

/** Continues a game, up to the card for its level. */
async function atCard(game, storage) {
  const player = await inMenu({}, storage ?? new MemoryStorage(await settingsWith({ game })))
  if (storage) await saveInSlot(player.stage.vault, player.record("inMaze"), game, 200)
  const again = storage ? await afterPowerCycle(player) : player
  return (await (await again.tap("A")).waitFor("OutcomeScene")).tap("A")
}

describe("Maze", () => {
  it("says which level starts, why one is locked, and whether a life or the game is lost", async () => {
    const player = await (await (await inMenu()).choose("Maze")).tap("D")
    expect(player.texts()).toContain("Clear level 1 first")
    expect((await player.tap("U")).texts()).toContain("Apples to eat: 5")
    expect((await player.tap("A")).texts().at(-1)).toMatch(/1\. Two Stones$/)
    for (const outcome of ["Life lost: 2 left", "Life lost: 1 left", "No lives left"]) {
      expect((await (await player.tap("U")).waitFor("OutcomeScene")).texts()).toContain(outcome)
      await player.tap("A")
      if (outcome.endsWith(" 2 left")) expect(player.texts().at(-1)).toMatch(/Eat \d apples$/)
    }
  })

  it.each([
    [61, PilotKind.None, Medal.Gold],
    [62, PilotKind.None, Medal.Silver],
    [91, PilotKind.None, Medal.Silver],
    [92, PilotKind.None, Medal.Bronze],
    [49, PilotKind.Assist, Medal.Bronze],
  ])(
    "gives %i moves where 49 would do, with pilot %i, medal %i, and keeps the best",
    async (moves, pilot, medal) => {
      const game = levelAboutToEnd(Mode.Maze, 0, moves)
      game.setup.pilot = pilot
      let player = await atCard(game)
      expect(player.place).toMatch(Medal[medal].toUpperCase())
      player = await afterPowerCycle(
        await atCard(levelAboutToEnd(Mode.Maze, 0, 9999), player.storage),
      )
      expect(player.record("progress").medal(player.modes[Mode.Maze].mazes, 0)).toBe(medal)
    },
  )

  it("keeps to a par that the level states", () => {
    const rows = [">.................", ...Array(13).fill(".".repeat(18))]
    const mode = mazeMode(loadMazes(writeScratch("own.txt", ["par: 4", ...rows].join("\n"))))
    const game = newGame(Object.assign(mode.newSetup(1), { variant: 16 }), [mode])
    game.input(game.snake.heading)
    const medals = Array.from({ length: 12 }, () => makeMove(game).umpire.medal)
    expect([game.umpire.par, medals[0], medals.at(-1)]).toEqual([4, Medal.Gold, Medal.Bronze])
  })

  it("shows in play the medal that the moves so far would earn", async () => {
    const player = await inLevel(0, { wraps: true })
    const shown = new Set()
    await player.tap("R")
    for (let move = 0; move < 60; move++) {
      await player.wait(100)
      shown.add([0, 1, 2, 3, 4].map((y) => player.inkAt(59, y)).join())
    }
    expect(shown.size).toBe(3)
  })

  it("a save holds the routes so far, even in the middle of a search", async () => {
    const [straight, saved] = [await inLevel(0), await inLevel(0)]
    for (const player of [straight, saved]) await (await player.tap("R")).wait(30)
    expect(saved.game.umpire.isMeasuring).toBe(true)
    const again = await (await afterPowerCycle(await fromPause(saved, "Quit"))).tap("A")
    expect(again.game.umpire.par).toBe((await straight.wait(600)).game.umpire.par)
  })

  it("a save of version 4 opens whole", async () => {
    const player = await (await inMenu({}, new MemoryStorage(settingsIn("slots-v4.json")))).tap("A")
    expect(player.game).toMatchObject({
      level: 4,
      moves: 69,
      umpire: { par: 61, medal: Medal.Silver },
    })
  })

  it.each([
    [Mode.Maze, 15, "No wall holds you."],
    [Mode.Portals, 7, "Every way is home."],
  ])("mode %i has an ending of its own, which counts the medals", async (mode, level, words) => {
    const player = await (await atCard(levelAboutToEnd(mode, level, 50))).tap("A")
    expect(player.place, "a double tap").toBe("GOLD!")
    await (await player.wait(500)).tap("AA")
    const tally = ` ${Glyph.Gold}1 ${Glyph.Silver}0 ${Glyph.Bronze}0`
    expect(player.texts()).toEqual(["THE END", words, tally])
    expect((await toResults(await player.wait(500))).place).toBe("You win!")
  })
})
