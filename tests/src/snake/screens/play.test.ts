import { describe, expect, it } from "vitest"
import { MODES } from "../../../../sim/headless/modes"
import { IDLE_BEFORE_DEMO_MS } from "../../../../src/console/title"
import { SAFE_PALETTE } from "../../../../src/generated/inks"
import { hashOf, loadGame, saveGame } from "../../../../src/snake/game-state"
import { Direction } from "../../../../src/snake/rules/field"
import { Status } from "../../../../src/snake/rules/game"
import { PilotKind } from "../../../../src/snake/rules/settings"
import { TAPE_ENTRIES } from "../../../../src/snake/tape"
import { sameBytes } from "../../../support/display"
import { ALL_MODES, MODE_NAMES } from "../../../support/games"
import {
  afterPowerCycle,
  crashWith,
  fromPause,
  inGame,
  inMenu,
  toResults,
} from "../../../support/scenarios"
import { ShippedConsole } from "../../../support/shipped-console"

describe("a game", () => {
  it("waits for a direction, and takes none from the screen before", async () => {
    const player = await inMenu()
    player.handheld.buttons.queue = 5 | (1 << 3)
    expect((await player.wait(3000)).game.status).toBe(Status.Waiting)
    expect((await (await player.tap("U")).wait(1000)).game.moves).toBe(10)
  })

  it.each([
    [1, 4],
    [9, 25],
  ])("at speed %i makes %i moves a second", async (speed, moves) => {
    for (const mode of ["Classic", "Arcade"]) {
      const player = await (await inGame(mode, { speed, wraps: true })).tap("R")
      expect(Math.abs((await player.wait(10_000)).game.moves - 10 * moves)).toBeLessThanOrEqual(1)
    }
  })

  it("does not rush after a stall", async () => {
    const player = await (await inGame("Classic")).tap("R")
    player.handheld.clock.timeMs += 5000
    expect((await player.wait(99)).game.moves).toBe(1)
  })

  it("pauses, counts down, and forgets what was pressed meanwhile", async () => {
    const player = await (await (await inGame("Classic")).tap("R")).wait(300)
    const before = hashOf(player.game)
    expect((await (await player.tap("BUB")).wait(500)).texts().at(-1)).toMatch(/ 2 /)
    await player.waitFor("PlayScene")
    expect(hashOf(player.game)).toBe(before)
    expect((await player.wait(300)).game.snake.heading).toBe(Direction.Right)
  })

  it("in Orchard, keeps only the timer running through a pause, and only once started", async () => {
    const player = await (
      await (await (await inGame("Orchard", { wraps: true })).tap("B")).wait(5000)
    ).tap("B")
    expect(player.game.seconds()).toBe(0)
    await (await player.tap("R")).wait(2100)
    const [apples, tickMs] = [[...player.game.apples], player.game.tickMs]
    await (await player.tap("B")).wait(600_000)
    expect([player.game.seconds(), player.game.apples, player.game.tickMs]).toEqual([
      602,
      apples,
      tickMs,
    ])
    expect(player.scene.play.tape.end).toBeLessThan(20)
  })

  it("ends by showing what was hit, then the results, and one press plays again", async () => {
    const player = await crashWith(await inGame("Classic"), 12)
    expect(player.texts()).toContain("Hit the wall")
    expect((await toResults(player)).texts().slice(0, 3)).toEqual([
      "New record!",
      "Score 12  Best 12",
      "Time 0:01",
    ])
    expect([(await player.tap("A")).place, player.game.score]).toEqual(["PlayScene", 0])
  })

  it("makes sounds unless they are off", async () => {
    for (const sound of [true, false]) {
      const player = await crashWith(await inGame("Classic", { sound }), 1)
      expect(player.handheld.speaker.playedHz.includes(880)).toBe(sound)
      expect(player.handheld.speaker.playedHz.length > 0).toBe(sound)
    }
  })
})

describe("what is remembered", () => {
  it("a score, from the moment of the crash", async () => {
    const player = await afterPowerCycle(await crashWith(await inGame("Classic", { speed: 7 }), 12))
    expect(player.stage.vault.hasFailed).toBe(false)
    expect(player.modes[0].scores.read().entries).toEqual([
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
    player = await (await afterPowerCycle(await player.choose("Save+quit"))).tap("A")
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

describe("watching", () => {
  it.each(ALL_MODES)("a game of mode %i again ends as it did", async (mode) => {
    const player = await inGame(MODE_NAMES[mode], { assist: true, speed: 9 })
    const { game } = player
    for (let turn = 0; game.status < Status.Over; turn++) {
      if (player.labels?.[0] === "OK") await player.tap("A")
      await (
        await player.tap(turn === 2 && player.place === "PlayScene" ? "BB" : turn < 40 ? "R" : "U")
      ).wait(turn < 40 ? 500 : 30)
    }
    await (await toResults(player)).choose("Watch again")
    expect(player.texts()).toContain("REPLAY")
    const { scene } = player
    while (player.scene === scene) await player.wait(100)
    expect([hashOf(scene.game), player.scene.items[0].label]).toEqual([hashOf(game), "Play again"])
  })

  it("is plainly unavailable once the game has outgrown the tape", async () => {
    const player = await (await inGame("Classic")).tap("R")
    for (let press = 0; press <= TAPE_ENTRIES; press++)
      player.scene.play.session.input(Direction.Right)
    await toResults(await player.waitFor("OutcomeScene"))
    const { place } = player
    expect((await player.choose("Too long")).place).toBe(place)
  })

  it("the autopilot starts when the title is idle, and any press leaves it", async () => {
    const player = await ShippedConsole.start()
    const { frame } = player
    expect((await player.wait(IDLE_BEFORE_DEMO_MS + 5000)).game.settings.pilot).toBe(
      PilotKind.Autopilot,
    )
    expect(player.texts()).toContain("DEMO")
    expect(sameBytes((await player.tap("L")).frame.inks, frame.inks)).toBe(true)
  })

  it("the autopilot wins, and sets no score", async () => {
    const player = await (
      await (await (await ShippedConsole.start()).tap("A")).choose("Autopilot")
    ).choose("Arcade")
    const { game } = player
    while (game.status !== Status.Won) await player.wait(1000)
    expect(player.texts()).toContain("Board filled!")
    expect([loadGame(saveGame(game), MODES).snake.length, player.storage.values.size]).toEqual([
      252, 0,
    ])
  })
})
