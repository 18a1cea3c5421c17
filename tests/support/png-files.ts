// Writes a PNG in any of the format's forms, which pngjs reads but cannot write.
import { crc32, deflateSync } from "node:zlib"

export const COLOR_TYPE = { grey: 0, rgb: 2, indexed: 3, greyAlpha: 4, rgba: 6 }
/** Each of Adam7's passes: its first x and y, and its steps across and down. */
// prettier-ignore
const PASSES = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]]

function word(value) {
  const bytes = Buffer.alloc(4)
  bytes.writeUInt32BE(value)
  return bytes
}

function chunk(name, data) {
  const body = Buffer.concat([Buffer.from(name), Buffer.from(data)])
  return Buffer.concat([word(body.length - 4), body, word(crc32(body))])
}

function scanLine(samples, depth) {
  const bits = samples.map((sample) => sample.toString(2).padStart(depth, "0")).join("")
  return [0, ...bits.match(/.{1,8}/g).map((byte) => parseInt(byte.padEnd(8, "0"), 2))]
}

/** `rows` holds each pixel's samples. `chunks` go before the pixels. `size` overrides the header's. */
export function pngOf(rows, type, { depth = 8, isInterlaced = false, chunks = {}, size } = {}) {
  const lines = (isInterlaced ? PASSES : [[0, 0, 1, 1]]).flatMap(([left, top, across, down]) =>
    rows
      .filter((_, y) => y % down === top)
      .map((row) => row.filter((_, x) => x % across === left).flat())
      .flatMap((samples) => (samples.length > 0 ? scanLine(samples, depth) : [])),
  )
  const [width, height] = size ?? [rows[0].length, rows.length]
  const form = [depth, COLOR_TYPE[type], 0, 0, Number(isInterlaced)]
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", [...word(width), ...word(height), ...form]),
    ...Object.entries(chunks).map(([name, data]) => chunk(name, data)),
    chunk("IDAT", deflateSync(Buffer.from(lines))),
    chunk("IEND", []),
  ])
}
