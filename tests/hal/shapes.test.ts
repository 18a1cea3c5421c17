import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { Flip } from "../../hal/index"
import { MemoryBitmap } from "../../sim/node/memory-bitmap"
import { Sprite } from "../../src/generated/snake-assets"
import { blankDisplay } from "../support/display"

const RUNS = { seed: 25, numRuns: 150 }

/** The glass after one call, as rows. */
async function drawn(draw, width = 80, height = 64) {
  const display = blankDisplay()
  draw(display)
  await display.flush()
  expect(Buffer.compare(display.screen.frame().inks, display.canvas.bytes)).toBe(0)
  return rowsOf((x, y) => display.canvas.get(x, y), width, height)
}

function rowsOf(inkAt, width = 80, height = 64) {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => ".123456789abcdef"[Number(inkAt(x, y))]).join(""),
  )
}

describe("a line", () => {
  it("has both its ends, and is the same from either", async () => {
    const picture = ["11....", "..11..", "....11"]
    expect(await drawn((display) => display.drawLine(0, 0, 5, 2, 1), 6, 3)).toEqual(picture)
    expect(await drawn((display) => display.drawLine(5.9, 2.9, 0, 0, 17), 6, 3)).toEqual(picture)
  })

  it("that leaves the screen is a crop of the whole line", async () => {
    const place = fc.integer({ min: -80, max: 159 })
    const property = fc.asyncProperty(place, place, place, place, async (...ends) => {
      const large = new MemoryBitmap(240, 240, 1)
      large.drawLine(...ends.map((end) => end + 80), 1)
      expect(await drawn((display) => display.drawLine(...ends, 1))).toEqual(
        rowsOf((x, y) => large.get(x + 80, y + 80)),
      )
    })
    await fc.assert(property, RUNS)
  })

  it("may be level without end, or slant from far away, but not start at NaN", async () => {
    const line = (...ends) => drawn((display) => display.drawLine(...ends, 1), 3, 2)
    expect(await line(-Infinity, 1, Infinity, 1)).toEqual(["...", "111"])
    expect(await line(-16000, -16000, 16000, 16000)).toEqual(["1..", ".1."])
    expect(await line(NaN, 1, 2, 1)).toEqual(["...", "..."])
  })
})

describe("a circle", () => {
  it("is round, even when small", async () => {
    const draw = (display) => {
      display.fillCircle(0, 3, 0, 1)
      display.fillCircle(3, 3, 1, 2)
      display.fillCircle(8, 3, 2.5, 3)
      display.drawCircle(15, 3, 3, 4)
    }
    expect(await drawn(draw, 19, 7)).toEqual([
      "..............444..",
      ".......333...4...4.",
      "...2..33333.4.....4",
      "1.222.33333.4.....4",
      "...2..33333.4.....4",
      ".......333...4...4.",
      "..............444..",
    ])
  })

  it("holds the pixels within its radius, and its outline those beside one that is not", async () => {
    const place = fc.integer({ min: -150, max: 230 })
    const near = fc.integer({ min: -5, max: 85 })
    const circle = fc.oneof(fc.tuple(place, place, fc.nat(220)), fc.tuple(near, near, fc.nat(20)))
    const property = fc.asyncProperty(circle, async ([left, top, radius]) => {
      const holds = (x, y) => (x - left) ** 2 + (y - top) ** 2 < Math.max(1, radius ** 2 + radius)
      const isInner = (x, y) =>
        holds(x - 1, y) && holds(x + 1, y) && holds(x, y - 1) && holds(x, y + 1)
      expect(await drawn((display) => display.fillCircle(left, top, radius, 1))).toEqual(
        rowsOf(holds),
      )
      expect(await drawn((display) => display.drawCircle(left, top, radius, 1))).toEqual(
        rowsOf((x, y) => holds(x, y) && !isInner(x, y)),
      )
    })
    await fc.assert(property, RUNS)
  })

  it("without end fills the screen, and with no place or size is nothing", async () => {
    const disc = (...numbers) => drawn((display) => display.fillCircle(...numbers, 1))
    expect(await disc(40, 32, Infinity)).toEqual(rowsOf(() => 1))
    expect(await disc(NaN, 32, Infinity)).toEqual(rowsOf(() => 0))
    for (const radius of [NaN, -1]) expect(await disc(40, 32, radius)).toEqual(rowsOf(() => 0))
  })
})

it("a flipped sprite is the mirror of the sprite, which stays as it was", async () => {
  const { width, height } = blankDisplay().bitmapOf(Sprite.Apple)
  const plainOf = () => drawn((display) => display.sprite(Sprite.Apple, 0, 0), width, height)
  const flipped = (flip) =>
    drawn((display) => display.flippedSprite(Sprite.Apple, 0, 0, flip), width, height)
  const mirrored = (rows) => rows.map((row) => [...row].reverse().join(""))
  const plain = await plainOf()
  expect(mirrored(plain)).not.toEqual(plain)
  expect(await flipped(Flip.None)).toEqual(plain)
  expect(await flipped(Flip.Horizontal)).toEqual(mirrored(plain))
  expect(await flipped(Flip.Vertical)).toEqual(plain.toReversed())
  expect(await flipped(Flip.Both)).toEqual(mirrored(plain).toReversed())
  expect(await plainOf()).toEqual(plain)
})
