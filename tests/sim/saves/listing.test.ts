import { expect, it } from "vitest"
import { MemoryStorage } from "../../../sim/node/memory-handheld"
import { listingOf } from "../../../sim/saves/listing"
import { SavedRecord } from "../../../src/engine/saved-record"
import { Vault } from "../../../src/engine/vault"
import { freshIndex } from "../../../tools/image/store"
import { load, store } from "../../support/backups"

it("lists what release 1 stored", async () => {
  const { scores, medals, options, savedGames, otherRecords } = listingOf(await load(store))
  expect(scores.classic.map(({ initials, score }) => `${initials} ${score}`).slice(0, 2)).toEqual([
    "ZOE 500",
    "ZOE 40",
  ])
  expect(scores.arcade).toEqual([
    { initials: "ZOE", score: 61, speed: 7, wrap: true, assisted: true },
  ])
  expect(medals.map(({ level, medal }) => `${level} ${medal}`)).toEqual([
    "1 bronze",
    "2 bronze",
    "3 bronze",
  ])
  expect(options).toMatchObject({
    speed: 7,
    wrap: true,
    sound: false,
    safeColors: true,
    initials: "ZOE",
  })
  expect(savedGames).toMatchObject([
    { game: "snake", mode: "classic", score: 498 },
    { game: "castle", steps: 3, clues: 1 },
  ])
  expect(otherRecords).toEqual(["1234best"])
})

it("keeps a newer release's record, which it cannot list", async () => {
  const storage = new MemoryStorage()
  await new Vault(storage).save(new SavedRecord("topMaze", "", 99), Buffer.from("later"))
  expect(listingOf(await load(freshIndex(storage.values))).otherRecords).toEqual(["topMaze"])
})
