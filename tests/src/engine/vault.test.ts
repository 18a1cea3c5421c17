import { gunzipSync } from "node:zlib"
import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { MODES } from "../../../sim/headless/modes"
import { snakeOf } from "../../../sim/headless/snapshot"
import { MemoryStorage } from "../../../sim/node/memory-handheld"
import { SavedRecord, Trouble } from "../../../src/engine/saved-record"
import { Vault } from "../../../src/engine/vault"
import { MAZES } from "../../../src/generated/mazes"
import { loadGame } from "../../../src/snake/game-state"
import { readSavedFlash } from "../../../tools/saves/saved-flash"
import { sameBytes } from "../../support/display"
import { fixture, releasedSettings } from "../../support/fixtures"
import { ShippedConsole } from "../../support/shipped-console"
import { VmPlayer } from "../../support/vm-player"

const bytesOf = (length, seed) =>
  Buffer.from(Array.from({ length }, (_, index) => index * 7 + seed))

async function load(storage, version = 1) {
  const record = new SavedRecord("test", "Test", version)
  await new Vault(storage).load(record)
  return record
}

async function save(storage, data, version = 1) {
  const record = await load(storage, version)
  return new Vault(storage).save(record, data)
}

const releasedStorage = () => new MemoryStorage(releasedSettings())

describe("a record", () => {
  it("is the old one or the new one, wherever the power is cut", async () => {
    const sizes = fc.array(fc.constantFrom(0, 1, 208, 209, 424, 1500), {
      minLength: 2,
      maxLength: 5,
    })
    const property = fc.asyncProperty(sizes, async (lengths) => {
      const storage = new MemoryStorage()
      let old = Buffer.alloc(0)
      for (const [seed, length] of lengths.entries()) {
        const data = bytesOf(length, seed)
        for (let writes = 0, saved = false; !saved; writes++) {
          const copy = new MemoryStorage(new Map(storage.values))
          let left = writes
          saved = await save(
            {
              read: (key) => copy.read(key),
              write: async (key, value) => left-- > 0 && copy.write(key, value),
            },
            data,
          )
          expect(await load(copy)).toMatchObject({
            trouble: Trouble.None,
            data: saved ? data : old,
          })
        }
        await save(storage, (old = data))
      }
    })
    await fc.assert(property, { seed: 9, numRuns: 60 })
  })

  it("notices any changed or missing byte, and is then left alone", async () => {
    const sound = new MemoryStorage()
    await save(sound, bytesOf(300, 1))
    for (const [key, value] of sound.values) {
      for (let index = 0; index < value.length; index++) {
        const flipped = Buffer.from(value).fill(value[index] ^ 0x41, index, index + 1)
        for (const broken of index ? [flipped, value.subarray(0, index)] : [flipped]) {
          const storage = new MemoryStorage(new Map(sound.values).set(key, broken))
          expect((await load(storage)).trouble).not.toBe(Trouble.None)
          expect([await save(storage, bytesOf(3, 2)), storage.values.get(key)]).toEqual([
            false,
            broken,
          ])
        }
      }
    }
  })

  it("of an older version is read as that version, and a newer one is left alone", async () => {
    const storage = new MemoryStorage()
    await save(storage, bytesOf(9, 1), 2)
    expect(await load(storage, 3)).toMatchObject({
      trouble: Trouble.None,
      dataVersion: 2,
      data: bytesOf(9, 1),
    })
    expect((await load(storage, 1)).trouble).toBe(Trouble.Newer)
    storage.values.get("test")[0] = 1
    expect((await load(storage, 3)).trouble).toBe(Trouble.Damaged)
  })

  it("gives back the room of the parts that it no longer uses", async () => {
    const storage = new MemoryStorage()
    for (const length of [1500, 1400, 500]) await save(storage, bytesOf(length, 1))
    expect(Buffer.concat([...storage.values.values()])).toHaveLength(508)
  })

  it("is not written again if nothing changed", async () => {
    const storage = new MemoryStorage()
    await save(storage, bytesOf(9, 1))
    storage.write = () => expect.unreachable()
    expect(await save(storage, bytesOf(9, 1))).toBe(true)
  })
})

describe("the player", () => {
  const spoil = (storage, key, index) => storage.values.get(key)[index]++

  it.each([
    [9, "This is damaged."],
    [0, "From a newer version."],
  ])(
    "is told of a bad record, and keeps it and all the others (byte %i)",
    async (index, message) => {
      const storage = releasedStorage()
      spoil(storage, "topClassic", index)
      const kept = Buffer.from(storage.values.get("topClassic"))
      const player = await ShippedConsole.start({ storage })
      expect(player.texts().slice(0, 2)).toEqual(["Classic scores", message])
      await (await (await player.choose("Keep it")).tap("A")).choose("Classic")
      player.game.score = 99
      await (await player.tap("B")).choose("Restart")
      expect(storage.values.get("topClassic")).toEqual(kept)
      expect(player.modes.slice(0, 4).map((mode) => mode.bestScore() > 0)).toEqual([
        true,
        true,
        true,
        true,
      ])
    },
  )

  it("can choose to erase it", async () => {
    const storage = releasedStorage()
    spoil(storage, "snake", 20)
    await (await ShippedConsole.start({ storage })).choose("Erase it")
    expect((await ShippedConsole.start({ storage })).place).toBe("TitleScene")
  })

  it.each(["read", "write"])(
    "plays on with scores in memory if storage cannot %s",
    async (operation) => {
      const storage = Object.assign(new MemoryStorage(), { [operation]: async () => undefined })
      const player = await ShippedConsole.start({ storage })
      const places = [player.place]
      await player.tap(operation === "read" ? "AAA" : "AA")
      await player.cheat({ score: 5 })
      places.push((await (await (await player.tap("U")).waitFor("OutcomeScene")).tap("A")).place)
      expect(places.filter((place) => place === "Cannot save")).toHaveLength(1)
      await (await (await player.tap(operation === "read" ? "" : "A")).wait(500)).tap("B")
      expect((await player.choose("Scores")).texts()).toContain(`${player.modes[0].bestScore()}`)
      expect(player.modes[0].bestScore()).toBeGreaterThanOrEqual(5)
    },
  )
})

describe("what release 1 stored", () => {
  it("opens whole", async () => {
    const player = await ShippedConsole.start({ storage: releasedStorage() })
    const [options, progress, savedGame] = ["options", "progress", "snake"].map((key) =>
      player.record(key),
    )
    const scores = player.modes.slice(0, 4).map((mode) => mode.scores)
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
    expect([savedGame.resume().score, snakeOf(savedGame.resume()).length]).toEqual([498, 1000])
    await (await player.tap("A")).choose("Continue Castle")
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

  it("includes the simulator's flash", async () => {
    const vm = await VmPlayer.start({
      saved: readSavedFlash(gunzipSync(fixture("flash-v1.txt.gz")).toString()).settings,
    })
    const node = await (await ShippedConsole.start()).tap("AUUARRR")
    expect(sameBytes(vm.tap("AUUA").frame.inks, (await node.tap("BA")).frame.inks)).toBe(true)
  })
})
