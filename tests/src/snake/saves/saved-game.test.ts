// No game is thrown away unasked, and a save follows its level.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { MemoryStorage } from "../../../../sim/node/memory-handheld"
import { Dice } from "../../../../src/engine/dice"
import { openFirstModes } from "../../../../src/snake/cartridge"
import { hashOf } from "../../../../src/snake/game-state"
import { Mode } from "../../../../src/snake/modes/table"
import { Medal } from "../../../../src/snake/saves/progress"
import { loadMazes } from "../../../../tools/assets/content"
import { settingsIn } from "../../../support/fixtures"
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

async function withSavedArcade() {
  return fromPause(await (await underWay("Arcade")).cheat({ score: 12 }), "Save+quit")
}

async function startOrchard(player, score) {
  await (await (await player.choose("Orchard")).tap("R")).wait(200)
  return player.cheat({ score })
}

describe.each(["Restart", "Quit"])("%s", (label) => {
  it("asks, and its first answer loses nothing", async () => {
    const player = await fromPause(await (await withSavedArcade()).tap("A"), label)
    expect([player.place, (await player.tap("A")).place]).toEqual([`${label}?`, "Paused"])
    expect(savedGames(await afterPowerCycle(player))).toEqual(["Arcade: 12 pts"])
  })

  it("enters the score before it lets go of the save", async () => {
    const player = await (await withSavedArcade()).tap("A")
    const [written, write] = [[], player.storage.write.bind(player.storage)]
    player.storage.write = (key, value) => written.push(key) && write(key, value)
    const again = await afterPowerCycle(await fromPause(player, label, "Yes"))
    expect([written[0], written.at(-1)]).toEqual(["topArcade", "snake"])
    expect([savedGames(again), scoresOf(again, Mode.Arcade)]).toEqual([[], [12]])
  })
})

describe("saving", () => {
  it("over another game asks, defaults to keeping it, and enters its score", async () => {
    const player = await fromPause(await startOrchard(await withSavedArcade(), 3), "Save+quit")
    expect([player.texts()[2], (await player.tap("A")).place]).toEqual(["Arcade: 12 pts", "Paused"])
    const again = await afterPowerCycle(await (await player.choose("Save+quit")).choose("Yes"))
    expect([savedGames(again), scoresOf(again, Mode.Arcade)]).toEqual([["Orchard: 3 pts"], [12]])
  })

  it("a game that never started takes no slot", async () => {
    const player = await fromPause(await (await inGame("Classic")).tap("PB"), "Save+quit")
    expect([player.place, savedGames(await afterPowerCycle(player))]).toEqual(["Ouroboros", []])
  })

  it("from the pause menu, the sound can be turned off", async () => {
    const player = await (await fromPause(await underWay("Classic"), "Options", "Sound")).tap("B")
    expect([player.place, (await afterPowerCycle(player)).stage.jukebox.enabled]).toEqual([
      "Paused",
      false,
    ])
  })
})

describe("a game that is left unattended", () => {
  it("is kept beside the one that was saved, and stays in its own slot", async () => {
    const player = await (await startOrchard(await withSavedArcade(), 3)).tap("P")
    let again = await afterPowerCycle(player)
    expect(savedGames(again)).toEqual(["Arcade: 12 pts", "Orchard: 3 pts"])
    expect(hashOf((await again.choose("Continue Orchard")).game)).toBe(hashOf(player.game))
    again = await afterPowerCycle(await fromPause(again, "Save+quit"))
    expect(savedGames(again)).toEqual(["Arcade: 12 pts", "Orchard: 3 pts"])
  })

  it("replaces the last one kept only if the player agreed as it began, and enters its score", async () => {
    let player = await afterPowerCycle(
      await (await startOrchard(await withSavedArcade(), 3)).tap("P"),
    )
    expect((await player.choose("Classic")).texts()).toContain("Orchard: 3 pts")
    expect((await player.tap("A")).place).toBe("Ouroboros")
    await (await (await player.choose("Classic")).choose("Yes")).tap("RP")
    player = await afterPowerCycle(player)
    expect([savedGames(player), scoresOf(player, Mode.Orchard)]).toEqual([
      ["Arcade: 12 pts", "Classic: 0 pts"],
      [3],
    ])
  })

  it("or saved, goes in the second slot if the first holds a damaged record", async () => {
    const storage = new MemoryStorage(new Map([["snake", Buffer.from("02ff", "hex")]]))
    const powerOn = async () =>
      (await (await ShippedConsole.start({ storage })).choose("Keep it")).tap("A")
    await fromPause(await startOrchard(await powerOn(), 3), "Save+quit")
    expect([savedGames(await powerOn()), storage.values.get("snake").length]).toEqual([
      ["Orchard: 3 pts"],
      2,
    ])
  })

  it("is kept between two lives, and not once it is over", async () => {
    let player = await (await (await inGame("Maze")).tap("U")).waitFor("OutcomeScene")
    player = await (await afterPowerCycle(await player.tap("P"))).tap("A")
    expect([player.place, player.game.lives]).toEqual(["PlayScene", 2])
    await (await (await player.cheat({ lives: 1 })).tap("U")).waitFor("OutcomeScene")
    expect(savedGames(await afterPowerCycle(await player.tap("P")))).toEqual([])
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
    return fromPause(await (await (await player.choose("18.")).tap("R")).wait(200), "Save+quit")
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

  it("so does one whose mode has gone", async () => {
    const { storage } = await fromPause(await underWay("Portals"), "Save+quit")
    const player = await (
      await ShippedConsole.start({ storage, games: [openFirstModes] })
    ).tap("AA")
    expect([player.place, savedGames(await afterPowerCycle(player))]).toEqual([
      "Level missing",
      ["Portals 1: 0 pts"],
    ])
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
      const { values } = player.storage
      const writesLeft = { count: dice.below(8) }
      player.checksRedraw = false
      player.storage.write = async (key, value) => writesLeft.count-- > 0 && values.set(key, value)
      for (let press = 0; press < 80; press++)
        await (await player.tap("UDLRUDAAAABBP"[dice.below(13)])).wait(dice.below(900))
      player = await inMenu({}, new MemoryStorage(values))
      expect(player.place).toBe("Ouroboros")
      const now = player.modes.map((mode) => mode.bestScore())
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
