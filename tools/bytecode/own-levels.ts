// The user's own levels, as a label tells of them. This runs in the page too.
import { Index } from "../../src/snake/rules/packed-mazes"
import { checksumOf, viewOf } from "../saves/bytes"
import type { OwnLevels } from "./label"

export function digestOf(bytes: Uint8Array): string {
  return checksumOf(bytes).toString(16)
}

/** `packed` is the campaign, then the user's. */
export function ownMazesIn(packed: Uint8Array): OwnLevels {
  const first = packed[Index.FirstOwnLevel]
  const start = viewOf(packed).getUint16(Index.Offsets + 2 * first, true)
  return ownLevels(packed[Index.Count] - first, packed.subarray(start))
}

/** `buffers` are the user's, then ours. */
export function ownCastlesIn(buffers: Uint8Array[], count: number): OwnLevels {
  return ownLevels(count, Uint8Array.from(buffers.slice(0, count).flatMap((each) => [...each])))
}

function ownLevels(count: number, bytes: Uint8Array): OwnLevels {
  return { count, digest: count ? digestOf(bytes) : "" }
}
