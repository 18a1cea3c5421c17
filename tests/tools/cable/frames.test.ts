import fc from "fast-check"
import { beforeAll, expect, it } from "vitest"
import { reportFrame } from "../../../sim/vm/jacdac"
import { encodeFrame, FrameReader } from "../../../tools/cable/frames"
import { loadJacdac } from "../../../tools/cable/jacdac"

beforeAll(loadJacdac)

const frameOf = (data) => reportFrame({ service: 1, command: 0xfefe, data: Uint8Array.from(data) })
const bytes = fc.array(fc.oneof(fc.nat(255), fc.constantFrom(0xfe, 0xfc, 0xfd, 0xf8, 10)))

function read(stream, step = stream.length) {
  const found = { frames: [], lines: [] }
  const reader = new FrameReader(
    (frame) => found.frames.push(frame),
    (line) => found.lines.push(line),
  )
  for (let at = 0; at < stream.length; at += step)
    reader.read(Uint8Array.from(stream.slice(at, at + step)))
  return found
}

it("parts a frame from the line that it interrupts, however the bytes arrive", () => {
  const text = [...Buffer.from("> café\n")]
  fc.assert(
    fc.property(bytes, fc.nat(text.length), fc.integer({ min: 1, max: 64 }), (data, at, step) => {
      const stream = text.toSpliced(at, 0, ...encodeFrame(frameOf(data)))
      expect(read(stream, step)).toEqual({ frames: [frameOf(data)], lines: ["> café"] })
    }),
    { seed: 1 },
  )
})

it("finds the next frame after any noise", () => {
  fc.assert(
    fc.property(bytes, (noise) => {
      expect(read([...noise, ...encodeFrame(frameOf([1]))]).frames).toEqual([frameOf([1])])
    }),
    { seed: 1 },
  )
})

it("drops a frame with a changed byte, and takes the tail of one for no text", () => {
  const frame = [...encodeFrame(frameOf([65, 66, 67, 68]))]
  expect(read(frame.with(-3, 69)).frames).toEqual([])
  expect(read([...frame.slice(-6), ...Buffer.from("> hi\n")]).lines).toEqual(["> hi"])
})
