import { MemoryStorage } from "../../sim/node/memory-handheld"
import { Vault } from "../../src/engine/vault"
import { MAZES } from "../../src/generated/mazes"
import { Profile } from "../../src/snake/saves/profile"

/** The settings of a console on which these options were chosen and this game was saved. */
export async function settingsWith({ options = {}, game = undefined }) {
  const storage = new MemoryStorage()
  const profile = new Profile(new Vault(storage), MAZES)
  Object.assign(profile.options, options)
  await profile.saveOptions()
  if (game) await profile.suspend(game)
  return storage.values
}
