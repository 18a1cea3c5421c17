// A model of what the player is owed, against random play, quitting, suspending and power cuts.
import { expect, it } from "vitest"
import { MemoryStorage } from "../../../sim/node/memory-handheld"
import { Dice } from "../../../src/engine/dice"
import { Slot } from "../../../src/engine/slot"
import { Status } from "../../../src/snake/rules/game"
import { inMenu, scoresOf } from "../../support/scenarios"
import { losePowerAfter } from "../../support/stored"
import { ALL_MODES } from "../../support/games"

/** Each game is given its number, times this, as a head start in points or in steps. */
const STAMP = 10_000
const TABLE_SIZE = 5

const numberOf = (game) => Math.floor((game.score ?? game.steps) / STAMP)

/** The slot of each game that storage holds, by number. */
async function savedOn({ console, stage }) {
  const slots = console.games
    .flatMap(({ records }) => records)
    .filter((record) => record instanceof Slot && record.data.length)
  for (const slot of slots) await slot.fetch(stage)
  const saved = new Map(
    slots.map((slot) => [numberOf(slot.unpackGame?.() ?? slot.unpackEscape()), slot.key]),
  )
  for (const slot of slots) slot.shelve(stage)
  expect(saved.size, "no game is saved twice").toBe(slots.length)
  return saved
}

class Model {
  count = 0
  /** Games that were left while the power was on, and their modes. */
  left = new Map()
  /** Games that were lost or won, or that the player agreed to end. */
  ended = new Set()
  tally = { asked: 0, cutsInWrites: 0, scored: 0, continued: 0 }

  /** One press, and a wait. */
  async step(player, letter, waitMs) {
    const { stage, storage } = player
    const held = stage.gameInHand
    const game = held?.game ?? held?.escape
    const chosen = letter === "A" ? player.labels[player.scene.cursor] : ""
    if (game && !numberOf(game) && held.isUnderWay())
      game[held.game ? "score" : "steps"] += ++this.count * STAMP
    if (chosen === "Yes, end it") this.ended.add(numberOf(game))
    if (chosen === "New game") {
      const key = player.place === "Castle" ? "castle" : `in${player.place}`
      for (const [number, slot] of await savedOn(player)) if (slot === key) this.offered = number
      this.tally.asked++
    }
    if (chosen?.startsWith("Continue")) this.tally.continued++
    await player.tap(letter)
    // The agreement counts only once the new game has begun.
    if (stage.gameInHand && !held) this.ended.add(this.offered)
    if (stage.gameInHand || player.place === "Ouroboros") this.offered = undefined
    const hasLeft = game && numberOf(game) && (letter === "P" || chosen === "Quit")
    if (hasLeft && !storage.isDead) this.left.set(numberOf(game), game.setup?.mode)
    const playing = stage.gameInHand?.game ?? game
    await player.wait(waitMs)
    if (playing?.status >= Status.Over) this.ended.add(numberOf(playing))
  }

  async check(player) {
    const saved = await savedOn(player)
    const tables = ALL_MODES.map((mode) =>
      scoresOf(player, mode)
        .map((score) => numberOf({ score }))
        .filter(Boolean),
    )
    const all = [...saved.keys(), ...tables.flat()].filter(Boolean)
    expect(new Set(all).size, `each of ${all} is either saved or scored, once`).toBe(all.length)
    for (const [number, mode] of this.left) {
      if (saved.has(number)) continue
      expect(this.ended.has(number), `game ${number} went unasked`).toBe(true)
      const table = tables[mode]
      const isOutranked = table?.length === TABLE_SIZE && table.at(-1) > number
      if (table && !isOutranked) expect(table, "its score is entered").toContain(number)
      this.tally.scored += table ? 1 : 0
      this.left.delete(number)
    }
    // A cut may have undone an ending.
    this.ended.clear()
    this.offered = undefined
  }
}

it.each([1, 2, 3])("no game is lost unasked, and none is scored twice (seed %i)", async (seed) => {
  const [dice, model] = [new Dice(seed), new Model()]
  let player = await inMenu({ speed: 7 })
  for (let cut = 0; cut < 150; cut++) {
    const storage = losePowerAfter(player.storage, dice.below(9))
    player.checksRedraw = false
    // Half of the starts head for a mode's second row, which is New game if it has one saved.
    const opening = "D".repeat(dice.below(8)) + (dice.below(2) ? "ADA" : "")
    for (const letter of opening) await model.step(player, letter, 1)
    for (let presses = dice.below(60); presses > 0 && !storage.isDead; presses--)
      await model.step(player, "UDLRUDDAAAABBP"[dice.below(14)], dice.below(4) ? 200 : 1500)
    model.tally.cutsInWrites += storage.isDead ? 1 : 0
    player = await inMenu({}, new MemoryStorage(storage.values))
    expect(player.place).toBe("Ouroboros")
    await model.check(player)
  }
  for (const [what, count] of Object.entries(model.tally)) expect(count, what).toBeGreaterThan(10)
})
