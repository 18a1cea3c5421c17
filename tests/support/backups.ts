// A console's store as release 1 left it, with another game's record beside ours.
import { loadSaves } from "../../sim/saves/load-saves"
import { freshIndex, STORE_BYTES } from "../../tools/image/store"
import { fixture } from "./fixtures"
import { writeScratch } from "./scratch"

export const RELEASED = Object.entries(JSON.parse(fixture("records-v1.json")))
export const SETTINGS = new Map(
  [...RELEASED, ["1234best", "c0ffee"]].map(([key, hex]) => [
    key,
    new Uint8Array(Buffer.from(hex, "hex")),
  ]),
)
export const store = Buffer.concat([freshIndex(SETTINGS)], STORE_BYTES)
export const load = (bytes) => loadSaves(writeScratch("backup", bytes))
