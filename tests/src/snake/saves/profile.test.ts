import { describe, expect, it } from "vitest"
import { MODES } from "../../../../sim/headless/modes"
import { snakeOf } from "../../../../sim/headless/points"
import { SAFE_PALETTE } from "../../../../src/generated/inks"
import { MAZES } from "../../../../src/generated/mazes"
import { loadGame, saveGame } from "../../../../src/snake/game-state"
import { fixture, releasedStorage } from "../../../support/fixtures"
import { MODE_NAMES } from "../../../support/games"
import {
  afterPowerCycle,
  crashWith,
  fromPause,
  inGame,
  inMenu,
  toResults,
} from "../../../support/scenarios"
import { ShippedConsole } from "../../../support/shipped-console"

describe("what is remembered", () => {
  it("a score, from the moment of the crash", async () => {
    const player = await afterPowerCycle(await crashWith(await inGame("Classic", { speed: 7 }), 12))
    expect(player.stage.vault.hasFailed).toBe(false)
    expect(player.modes[0].scoreboard.read().entries).toEqual([
      { initials: "AAA", score: 12, speed: 7, wraps: false, assisted: false },
    ])
  })

  it("the top five, with the initials last entered", async () => {
    let player = await toResults(await crashWith(await inGame("Classic"), 3))
    await (await (await player.choose("Sign no. 1: AAA")).tap("UAUUADA")).wait(500)
    await player.tap("A")
    for (const score of [9, 1, 4, 4, 2])
      await (await toResults(await crashWith(player, score))).tap("A")
    player = await (await afterPowerCycle(player)).choose("Scores")
    expect(player.texts().slice(-10)).toEqual(
      ["9", "4", "4", "3", "2"].flatMap((score) => ["BC-", score]),
    )
  })

  it("the score of a game that is restarted, marked as assisted", async () => {
    const player = await (await (await inGame("Classic", { assist: true })).tap("U")).wait(20_000)
    expect(player.texts()).toContain("AUTO")
    await fromPause(player, "Restart", "Yes")
    expect((await (await afterPowerCycle(player)).choose("Scores")).texts()).toContain("A")
  })

  it("the options and the last mode", async () => {
    let player = await (await (await inMenu()).choose("Options")).tap("RRDADDADAB")
    await (await (await player.choose("Orchard")).tap("B")).choose("Restart")
    player = await afterPowerCycle(player)
    expect([player.scene.items[player.scene.cursor].label, player.frame.palette]).toEqual([
      "Orchard",
      SAFE_PALETTE,
    ])
    expect((await player.choose("Options")).scene.items.map(({ value }) => value())).toEqual([
      "7",
      "Wrap",
      "Off",
      "Off",
      "On",
    ])
  })

  it("progress through the mazes", async () => {
    let player = await inGame("Maze")
    await player.cheat({ applesLeft: 1 }, 4, 2)
    expect((await (await player.tap("R")).waitFor("OutcomeScene")).texts()).toContain(
      "Level cleared!",
    )
    player = await (await afterPowerCycle(player)).choose("Maze")
    expect([
      player.scene.cursor,
      ...[0, 1, 2].map((level) => player.scene.itemAt(level).disabled),
    ]).toEqual([1, false, false, true])
  })

  it.each(MODE_NAMES)("a saved game of %s, until it ends", async (mode) => {
    let player = await (await (await inGame(mode, { assist: true })).tap("R")).wait(1030)
    const saved = saveGame((await player.tap("B")).game)
    player = await (await afterPowerCycle(await player.choose("Quit"))).tap("A")
    expect([player.place, saveGame(player.game)]).toEqual(["Countdown", saved])
    await fromPause(player, "Restart", "Yes")
    expect((await afterPowerCycle(player)).labels[0]).toBe("Classic")
  })

  it("nothing is written during play", async () => {
    const player = await (await inGame("Arcade", { assist: true })).tap("R")
    player.storage.write = () => expect.unreachable()
    expect((await player.wait(20_000)).game.score).toBeGreaterThan(3)
  })
})

describe("what release 1 stored", () => {
  it("opens whole", async () => {
    const player = await ShippedConsole.start({ storage: releasedStorage() })
    const [options, progress] = ["options", "progress"].map((key) => player.record(key))
    const scores = player.modes.slice(0, 4).map((mode) => mode.scoreboard)
    expect({ ...options.value, ...player.console.options.value }).toMatchObject({
      speed: 7,
      wraps: true,
      sound: false,
      safeColors: true,
      assist: true,
      lastMode: 0,
      initials: "ZOE",
    })
    expect([0, 1, 2, 3].map((level) => progress.medal(MAZES, level))).toEqual([1, 1, 1, 0])
    expect(scores.map((table) => table.read().entries.map(({ score }) => score))).toEqual([
      [500, 40, 30, 20, 10],
      [61],
      [62],
      [63],
    ])
    expect(scores[1].read().entries[0]).toEqual({
      initials: "ZOE",
      score: 61,
      speed: 7,
      wraps: true,
      assisted: true,
    })
    const { game } = await (await player.tap("A")).choose("Continue Classic")
    expect([game.score, snakeOf(game).length]).toEqual([498, 1000])
    await (await (await fromPause(player, "Quit")).choose("Castle")).choose("Continue")
    expect(player.scene.escape).toMatchObject({ row: 3, column: 1, steps: 3, foundCount: 1 })
  })

  it("keeps the console's options once Snake has rewritten the record that they were in", async () => {
    const storage = releasedStorage()
    await (
      await (await (await ShippedConsole.start({ storage })).tap("A")).choose("Options")
    ).tap("RB")
    const player = await ShippedConsole.start({ storage })
    expect([player.record("options").value.speed, player.stage.jukebox.enabled]).toEqual([8, false])
    await (await (await (await player.tap("A")).choose("Options")).choose("Sound")).tap("B")
    expect((await ShippedConsole.start({ storage })).stage.jukebox.enabled).toBe(true)
  })

  it("includes saved games of the gliding modes", () => {
    for (const { hex, score, snake } of JSON.parse(fixture("saved-games-v1.json"))) {
      const game = loadGame(Buffer.from(hex, "hex"), MODES)
      expect([game.score, snakeOf(game)]).toEqual([score, snake])
    }
  })
})
