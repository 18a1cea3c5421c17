// No game is thrown away unasked, and a save follows its level.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { MemoryStorage } from "../../../../sim/node/memory-handheld"
import { Dice } from "../../../../src/engine/dice"
import { openFirstModes } from "../../../../src/snake/cartridge"
import { hashOf } from "../../../../src/snake/game-state"
import { Mode } from "../../../../src/snake/modes/table"
import { Medal } from "../../../../src/snake/rules/umpire"
import { loadMazes } from "../../../../tools/assets/content"
import { settingsIn } from "../../../support/fixtures"
import { MODE_NAMES } from "../../../support/games"
import {
  afterPowerCycle,
  fromPause,
  inGame,
  inMenu,
  savedGames,
  scoresOf,
  underWay,
} from "../../../support/scenarios"
import { scratchFolder } from "../../../support/scratch"
import { ShippedConsole } from "../../../support/shipped-console"
import { losePowerAfter } from "../../../support/stored"

async function withSavedArcade() {
  return fromPause(await (await underWay("Arcade")).cheat({ score: 12 }), "Quit")
}

async function startOrchard(player, score) {
  await (await (await player.choose("Orchard")).tap("R")).wait(200)
  return player.cheat({ score })
}

describe.each([
  ["Restart", (player) => player.tap("A").then(() => fromPause(player, "Restart")), "Yes"],
  ["New game", (player) => player.choose("Arcade"), "New game"],
])("%s", (_, ask, yes) => {
  it("asks once, and its first answer loses nothing", async () => {
    const player = await ask(await withSavedArcade())
    expect(["Paused", "Countdown"]).toContain((await player.tap("A")).place)
    expect(savedGames(await afterPowerCycle(player))).toEqual(["Arcade: 12 pts"])
  })

  it("either enters the score or leaves the save, at whichever write the power goes", async () => {
    const outcomes = []
    for (let writes = 0; writes <= 4; writes++) {
      const player = await ask(await withSavedArcade())
      const { values } = losePowerAfter(player.storage, writes)
      await player.choose(yes)
      const again = await inMenu({}, new MemoryStorage(values))
      outcomes.push([...savedGames(again), ...scoresOf(again, Mode.Arcade)])
    }
    expect(outcomes).toEqual([["Arcade: 12 pts"], [12], [12], [12], [12]])
  })

  it.each([
    ["inArcade", ["Arcade: 12 pts"]],
    ["topArcade", [12]],
  ])("does the same if only %s cannot be written", async (failing, outcome) => {
    const player = await ask(await withSavedArcade())
    const { values } = player.storage
    player.storage.write = async (key, value) => key !== failing && Boolean(values.set(key, value))
    await player.choose(yes)
    expect([savedGames(player), scoresOf(player, Mode.Arcade)]).toEqual([[], [12]])
    const again = await inMenu({}, new MemoryStorage(values))
    expect([...savedGames(again), ...scoresOf(again, Mode.Arcade)]).toEqual(outcome)
  })
})

describe("leaving a game", () => {
  it("by Quit or by walking away keeps it beside every other mode's, and the latest comes first", async () => {
    let player = await inMenu()
    for (const [count, mode] of [...MODE_NAMES, "Castle"].entries()) {
      await player.choose(mode)
      while (player.labels.length > 0 || player.place === "Locked in!") await player.tap("A")
      if (player.scene.card) await player.waitFor("PlayScene")
      await (await player.tap("D")).wait(300)
      await (count % 2 ? fromPause(player, "Quit") : player.tap("P"))
      player = await afterPowerCycle(player)
      expect([player.labels[0], player.scene.cursor, savedGames(player).length]).toEqual([
        `Continue ${mode}`,
        0,
        count + 1,
      ])
      expect(player.labels[1]).toBe("Classic")
    }
    await fromPause(await (await player.choose("Arcade")).choose("Continue"), "Quit")
    expect([player.labels[0], player.scene.cursor]).toEqual(["Continue Arcade", 0])
  })

  it("keeps it exactly, once, and with only a line about it in memory", async () => {
    const player = await (await startOrchard(await withSavedArcade(), 3)).tap("P")
    player.storage.write = () => expect.unreachable()
    const again = await afterPowerCycle(await (await player.wait(5000)).tap("P"))
    for (const each of [player, again]) expect(each.record("inOrchard").data.length).toBeLessThan(4)
    expect(hashOf((await again.choose("Continue Orchard")).game)).toBe(hashOf(player.game))
  })

  it("by a double tap on Quit does not continue it", async () => {
    const player = await (await underWay("Arcade")).tap("BUAA")
    expect([player.place, player.labels[0]]).toEqual(["Ouroboros", "Continue Arcade"])
  })

  it("that never started takes no slot", async () => {
    const player = await fromPause(await (await inGame("Classic")).tap("PB"), "Quit")
    expect([player.place, savedGames(await afterPowerCycle(player))]).toEqual(["Ouroboros", []])
  })

  it("keeps it between two lives, and not once it is over", async () => {
    let player = await (await (await inGame("Maze")).tap("U")).waitFor("OutcomeScene")
    player = await (await afterPowerCycle(await player.tap("P"))).tap("A")
    expect([player.place, player.game.lives]).toEqual(["PlayScene", 2])
    await (await (await player.cheat({ lives: 1 })).tap("U")).waitFor("OutcomeScene")
    expect(savedGames(await afterPowerCycle(await player.tap("P")))).toEqual([])
  })

  it("keeps it in memory if storage fails", async () => {
    const player = await (await underWay("Arcade")).cheat({ score: 12 })
    player.storage.write = async () => false
    expect((await fromPause(player, "Quit")).place).toBe("Cannot save")
    expect((await player.tap("AA")).game.score).toBe(12)
  })

  it("leaves a damaged record alone", async () => {
    const storage = new MemoryStorage(new Map([["snake", Buffer.from("02ff", "hex")]]))
    const powerOn = async () =>
      (await (await ShippedConsole.start({ storage })).choose("Keep it")).tap("A")
    await fromPause(await startOrchard(await powerOn(), 3), "Quit")
    expect([savedGames(await powerOn()), storage.values.get("snake").length]).toEqual([
      ["Orchard: 3 pts"],
      2,
    ])
  })
})

it("a save that cannot be read just now says so, and is kept", async () => {
  const player = await withSavedArcade()
  player.storage.read = async () => undefined
  expect((await player.tap("A")).place).toBe("Cannot load")
  expect((await (await (await player.tap("A")).choose("Arcade")).choose("New game")).place).toBe(
    "Cannot load",
  )
  delete player.storage.read
  expect((await (await player.tap("A")).choose("Continue")).game.score).toBe(12)
})

it("from the pause menu, the sound can be turned off", async () => {
  const player = await (await fromPause(await underWay("Classic"), "Options", "Sound")).tap("B")
  expect([player.place, (await afterPowerCycle(player)).stage.jukebox.enabled]).toEqual([
    "Paused",
    false,
  ])
})

describe("two games of one kind from release 2", () => {
  const powerOn = () => inMenu({}, new MemoryStorage(settingsIn("two-of-a-kind-v2.json")))

  it.each([
    ["Arcade", "Continue", { score: 12 }],
    ["Arcade", "Or", { score: 7 }],
    ["Castle", "Continue", { steps: 1 }],
    ["Castle", "Or", { steps: 2 }],
  ])("are both offered: %s, %s", async (mode, row, facts) => {
    const player = await (await (await powerOn()).choose(mode)).choose(row)
    expect(player.scene.escape ?? player.game).toMatchObject(facts)
    expect(savedGames(await afterPowerCycle(await player.tap("P")))).toHaveLength(4)
  })

  it("lose only the one that is named to a new game", async () => {
    const player = await (await powerOn()).choose("Arcade")
    expect(player.texts().slice(1, 3)).toEqual(["Arcade: 12 pts", "A new game ends it."])
    const again = await afterPowerCycle(await (await player.choose("New game")).tap("RP"))
    expect([savedGames(again).slice(0, 2), scoresOf(again, Mode.Arcade)]).toEqual([
      ["Arcade: 0 pts", "Arcade: 7 pts"],
      [12],
    ])
  })
})

describe("when the levels change", () => {
  /** Levels that differ in their quota alone, so that any would take another's snake. */
  function mazesWith(...quotas) {
    const folder = join(scratchFolder(), quotas.join("-"))
    const text = readFileSync("assets/mazes/01-two-stones.txt", "utf8")
    mkdirSync(folder)
    quotas.forEach((quota, index) =>
      writeFileSync(join(folder, `${index}.txt`), text.replace(/apples: \d+/, `apples: ${quota}`)),
    )
    return loadMazes(folder)
  }
  const powerOn = async ({ storage }, mazes) =>
    (await ShippedConsole.start({ storage, mazes })).tap("A")

  async function savedInLevel18() {
    const player = await (await powerOn({}, mazesWith(20, 30))).choose("Maze")
    return fromPause(await (await (await player.choose("18.")).tap("R")).wait(200), "Quit")
  }

  it("a saved game follows its level", async () => {
    const player = await powerOn(await savedInLevel18(), mazesWith(30, 40, 20))
    expect([savedGames(player), (await player.tap("A")).game.level]).toEqual([
      ["Maze 17: 0 pts"],
      16,
    ])
  })

  it("a saved game whose level has gone says so, and waits for it", async () => {
    const saved = await savedInLevel18()
    for (const mazes of [undefined, mazesWith(20, 40)])
      expect((await (await powerOn(saved, mazes)).tap("A")).place).toBe("Level missing")
    expect((await (await powerOn(saved, mazesWith(10, 30))).tap("A")).game.applesLeft).toBe(30)
  })

  it("so does one that was kept on its way to a level that has gone", async () => {
    const player = await (await (await powerOn({}, mazesWith(22, 32))).choose("Maze")).choose("17.")
    await (await player.cheat({ applesLeft: 1 }, 4, 2)).tap("R")
    await (await player.waitFor("OutcomeScene")).tap("P")
    expect((await (await powerOn(player, mazesWith(22))).tap("A")).place).toBe("Level missing")
  })

  it("one whose mode has gone waits for it", async () => {
    const storage = new MemoryStorage(settingsIn("records-v2.json"))
    const player = await (await ShippedConsole.start({ storage, games: [openFirstModes] })).tap("A")
    expect(player.scene.items.map(({ hint }) => hint).slice(0, 2)).toEqual([
      "Maze 3: 0 pts",
      "Eat, grow, survive",
    ])
    await fromPause(await startOrchard(player, 3), "Quit")
    expect(savedGames(await afterPowerCycle(player))).toContain("Portals 1: 0 pts")
  })

  it("a medal follows its level, and the record stays bounded", async () => {
    const progress = (await inMenu()).record("progress")
    progress.data = progress.withMedal(mazesWith(21, 31), 17, Medal.Silver)
    const moved = mazesWith(31, 41)
    expect([16, 17].map((level) => progress.medal(moved, level))).toEqual([
      Medal.Silver,
      Medal.None,
    ])
    for (let id = 1; id <= 300; id++)
      progress.data = progress.withMedal({ id: () => id }, 0, Medal.Gold)
    expect([
      progress.data.length,
      progress.isValid(),
      progress.medal({ id: () => 300 }, 0),
    ]).toEqual([601, true, Medal.Gold])
  })
})

it.each([1, 2, 3])(
  "under random presses and power cuts, no record is hurt and no score is lost (seed %i)",
  async (seed) => {
    const dice = new Dice(seed)
    let player = await inMenu({ assist: true, speed: 9 })
    let [bests, continued] = [player.modes.map(() => 0), 0]
    for (let cut = 0; cut < 60; cut++) {
      const { values } = losePowerAfter(player.storage, dice.below(8))
      player.checksRedraw = false
      for (let press = 0; press < 80; press++)
        await (await player.tap("UDLRUDAAAABBP"[dice.below(13)])).wait(dice.below(900))
      player = await inMenu({}, new MemoryStorage(values))
      expect(player.place).toBe("Ouroboros")
      const now = player.modes.map((mode) => mode.scoreboard.best())
      now.forEach((best, mode) => expect(best).toBeGreaterThanOrEqual(bests[mode]))
      bests = now
      continued += savedGames(player).length
    }
    expect([Math.max(...bests) > 0, continued > 0]).toEqual([true, true])
  },
)

it("version 2 of the records opens whole", async () => {
  const player = await inMenu({}, new MemoryStorage(settingsIn("records-v2.json")))
  const medals = (mode) =>
    [0, 1, 2, 3].map((level) => player.record("progress").medal(player.modes[mode].mazes, level))
  expect(savedGames(player)).toEqual(["Maze 3: 0 pts", "Portals 1: 0 pts", "The gatehouse"])
  expect([medals(Mode.Maze), medals(Mode.Portals)]).toEqual([
    [1, 3, 1, 0],
    [2, 0, 0, 0],
  ])
  expect((await player.tap("A")).game).toMatchObject({ level: 2, firstMove: 1, lives: 3 })
})

it("version 3 of the saved games opens whole, and its receipt is entered once", async () => {
  const player = await afterPowerCycle(
    await inMenu({}, new MemoryStorage(settingsIn("slots-v3.json"))),
  )
  expect([player.labels[0], savedGames(player), scoresOf(player, Mode.Orchard)]).toEqual([
    "Continue Castle",
    ["Arcade: 12 pts", "The gatehouse"],
    [3],
  ])
  expect((await player.tap("A")).scene.escape.steps).toBe(1)
})
