// Release 1's records, and the simulator's text that holds them.
import { hexOf } from "../../tools/saves/bytes"
import { fixture } from "./fixtures"

export const RECORDS = JSON.parse(fixture("records-v1.json"))
export const V2 = fixture("flash-v2.txt").toString()
export const hexesOf = (settings) =>
  Object.fromEntries([...settings].map(([key, value]) => [key, hexOf(value)]))
