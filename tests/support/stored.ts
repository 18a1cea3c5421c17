import { MODES } from "../../sim/headless/modes"
import { MemoryHandheld, MemoryStorage } from "../../sim/node/memory-handheld"
import { newOptionsRecord } from "../../src/console/options"
import { Stage } from "../../src/engine/stage"
import { Profile } from "../../src/snake/saves/profile"

/** The settings of a console on which these options were chosen and this game was saved. */
export async function settingsWith({ options = {}, game = undefined }) {
  const storage = new MemoryStorage()
  const stage = new Stage(new MemoryHandheld(storage))
  const { vault } = stage
  const profile = new Profile(stage, MODES)
  for (const record of [profile.options, newOptionsRecord()])
    await vault.saveValue(record, Object.assign(record.value, options))
  if (game) await saveInSlot(vault, profile.slots[game.setup.mode], game, 100)
  return storage.values
}

/** The game with the highest serial is the one that Continue offers. */
export async function saveInSlot(vault, slot, game, serial = 1) {
  slot.serial = serial
  return vault.save(slot, slot.packGame?.(game) ?? slot.packEscape(game))
}

/** After that many more writes, the storage takes none, and sets `isDead`. */
export function losePowerAfter(storage, writes) {
  storage.write = async (key, value) => {
    storage.isDead = writes-- <= 0
    return !storage.isDead && Boolean(storage.values.set(key, value))
  }
  return storage
}
