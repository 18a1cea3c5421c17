import { parseMaze } from "../../tools/maze/parse-maze"
import { decodeText } from "../../tools/text-encoding"

/** A whole picture from its top left corner. */
export const padded = (...rows) =>
  Array.from({ length: 14 }, (_, y) => (rows[y] ?? "").padEnd(18, ".")).join("\n")
export const parse = (text) => parseMaze("m.txt", decodeText(Buffer.from(text)))
export const OPEN = padded(">")
