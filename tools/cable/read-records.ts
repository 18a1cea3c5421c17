// Reads a console's saves. The firmware cannot list its keys, so they are asked for by name.
import { hexOf } from "../saves/bytes"
import { keyOfPart } from "../saves/record-parts"
import { recordOf } from "../saves/record-keys"
import type { Settings } from "../saves/store-index"
import type { Device } from "./device"

/** The firmware gives no answer about a longer one. */
export const MAX_KEY_BYTES = 14
/** In the console's own time, as are all these. A panel takes a fraction of this to wake. */
const FIRST_READ_WITHIN_MS = 3000
/** A game that is loading reads a key every 20 ms. */
const QUIET_MS = 500
/** A longer gap between answers was spent checking a record, and is no sign that loading is over. */
const LONGEST_IDLE_GAP_MS = 50
/** A stopped program's last transfer must leave the panel's bus before the next one starts. */
const BUS_FREE_MS = 30

/** Restarts the program. As it starts, it reads every record of every game, in our hearing. */
export async function keysReadAtStart(device: Device): Promise<string[]> {
  const keys = new Set<string>()
  let idleMs = 0
  const idleFor = async (limitMs: () => number): Promise<void> => {
    idleMs = 0
    for (let lastMs = await device.uptimeMs(); idleMs < limitMs();) {
      const nowMs = await device.uptimeMs()
      idleMs += Math.min(nowMs - lastMs, LONGEST_IDLE_GAP_MS)
      lastMs = nowMs
    }
  }
  await device.stop()
  await idleFor(() => BUS_FREE_MS)
  device.watchReads((key) => {
    if (!keys.has(key)) idleMs = 0
    keys.add(key)
  })
  await device.start()
  await idleFor(() => (keys.size ? QUIET_MS : FIRST_READ_WITHIN_MS))
  return [...keys]
}

/** The records that these keys belong to, with all their parts. The game may be running. */
export async function readRecords(device: Device, keys: string[]): Promise<Settings> {
  const settings: Settings = new Map()
  for (const key of new Set(keys.map(recordOf)))
    for (const [name, value] of await readRecord(device, key)) settings.set(name, value)
  return settings
}

async function readRecord(device: Device, key: string): Promise<Settings> {
  const found: Settings = new Map()
  const read = async (name: string): Promise<boolean> => {
    if (new TextEncoder().encode(name).length > MAX_KEY_BYTES) return false
    const value = await device.readSetting(name)
    if (value.length) found.set(name, value)
    return value.length > 0
  }
  await read(key)
  for (const bank of [0, 1]) for (let part = 1; await read(keyOfPart(key, bank, part));) part++
  const first = found.get(key)
  // A save changes the first part last, so if that is still the same, the parts belong together.
  const isSteady = !first || hexOf(first) === hexOf(await device.readSetting(key))
  return isSteady ? found : readRecord(device, key)
}
