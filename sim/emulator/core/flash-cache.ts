// The RP2040 runs from flash through a 16 KB two-way cache of 8-byte lines. Each set is two tags,
// the more recently used first. It is written twice, for rp2040js and for translated code.
import { At } from "./layout"
import { and, type Code, differ, load, store, type Value, when } from "./wasm"

const LINE_MASK = ~7
const SET_MASK = 0x1ff8

/** Brings a line into the cache, and says whether that was a miss. */
export function missesCache(words: Int32Array, address: number): boolean {
  const line = address & LINE_MASK
  const newer = (At.CacheTags + (address & SET_MASK)) >> 2
  if (words[newer] === line) return false
  const misses = words[newer + 1] !== line
  words[newer + 1] = words[newer]
  words[newer] = line
  return misses
}

export function touchCache(address: Value, onMiss: Code): Code {
  const masked = (mask: number): Value =>
    typeof address === "number" ? address & mask : and(address, mask)
  const [line, set] = [masked(LINE_MASK), masked(SET_MASK)]
  const [newer, older] = [At.CacheTags, At.CacheTags + 4]
  return when(
    differ(load(newer, set), line),
    when(differ(load(older, set), line), onMiss),
    store(older, set, load(newer, set)),
    store(newer, set, line),
  )
}
