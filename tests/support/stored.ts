import { MODES } from "../../sim/headless/modes"
import { MemoryStorage } from "../../sim/node/memory-handheld"
import { newOptionsRecord } from "../../src/console/options"
import { Vault } from "../../src/engine/vault"
import { saveGame } from "../../src/snake/game-state"
import { Profile } from "../../src/snake/saves/profile"

/** The settings of a console on which these options were chosen and this game was saved. */
export async function settingsWith({ options = {}, game = undefined }) {
  const storage = new MemoryStorage()
  const vault = new Vault(storage)
  const profile = new Profile(vault, MODES)
  for (const record of [profile.options, newOptionsRecord()])
    await vault.saveValue(record, Object.assign(record.value, options))
  if (game) await vault.save(profile.slots[0], saveGame(game, profile.slots[0].version))
  return storage.values
}
