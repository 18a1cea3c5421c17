import { writeFileSync } from "node:fs"
import { join } from "node:path"
import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { readInks, spritesSource } from "../../../tools/assets/art"
import { InputError } from "../../../tools/input-error"
import { pngOf } from "../../support/png-files"
import { scratchFolder } from "../../support/scratch"

const INKS = readInks()
const rgbOf = (ink) => [...Buffer.from(INKS[ink].usual, "hex")]
const rgbaOf = (ink) => (ink ? [...rgbOf(ink), 255] : [200, 7, 90, 0])
const each = (grid, samplesOf) => grid.map((row) => row.map(samplesOf))
const lettersOf = (grid) =>
  grid.map((row) => row.map((ink) => INKS[ink].letter).join("")).join("\n")
const PLTE = INKS.flatMap((_, ink) => rgbOf(ink))

function sourceOf(text, files = {}) {
  const folder = scratchFolder()
  for (const [name, data] of Object.entries({ ...files, "sprites.txt": text }))
    writeFileSync(join(folder, name), data)
  return spritesSource(join(folder, "sprites.txt"))
}

const fromPng = (png, rest = "") => sourceOf(`= Ship ship.png ${rest}`, { "ship.png": png })
const fromText = (grid, rest = "") => sourceOf(`= Ship ${rest}\n${lettersOf(grid)}`)
const rgba = (grid) => pngOf(each(grid, rgbaOf), "rgba")

const gridsOf = (lastInk) =>
  fc.integer({ min: 1, max: 11 }).chain((width) => {
    const row = fc.array(fc.nat(lastInk), { minLength: width, maxLength: width })
    return fc.array(row, { minLength: 1, maxLength: 11 })
  })

describe("a PNG gives the sprite that its letters would", () => {
  const wide = (samples) => samples.map((sample) => sample * 257)
  const shuffled = (ink) => [15 - ink]
  const backwards = INKS.flatMap((_, ink) => rgbOf(15 - ink))
  const magentaIfClear = (ink) => (ink ? rgbOf(ink) : [255, 0, 255])

  it.each([
    ["with alpha", 15, "rgba", rgbaOf, {}],
    ["with a gamma", 15, "rgba", rgbaOf, { chunks: { gAMA: [0, 0, 177, 143] } }],
    ["with black for clear", 15, "rgb", rgbOf, {}],
    [
      "with a clear colour",
      15,
      "rgb",
      magentaIfClear,
      { chunks: { tRNS: [0, 255, 0, 0, 0, 255] } },
    ],
    ["of 16 bits", 15, "rgba", (ink) => wide(rgbaOf(ink)), { depth: 16 }],
    ["indexed", 15, "indexed", (ink) => [ink], { chunks: { PLTE, tRNS: [0] } }],
    [
      "indexed in another order",
      15,
      "indexed",
      shuffled,
      { depth: 4, chunks: { PLTE: backwards } },
    ],
    ["indexed in 2 bits", 3, "indexed", (ink) => [ink], { depth: 2, chunks: { PLTE } }],
    ["grey in 1 bit", 1, "grey", (ink) => [ink], { depth: 1 }],
    ["grey in 16 bits", 1, "grey", (ink) => [ink * 65535], { depth: 16 }],
    ["grey with alpha", 1, "greyAlpha", (ink) => [255, ink * 255], {}],
  ])("%s, interlaced or not", (_, lastInk, type, samplesOf, form) => {
    const property = fc.property(gridsOf(lastInk), fc.boolean(), (grid, isInterlaced) => {
      const png = pngOf(each(grid, samplesOf), type, { ...form, isInterlaced })
      expect(fromPng(png)).toBe(fromText(grid))
    })
    fc.assert(property, { seed: 25, numRuns: 12 })
  })

  it("under any case of its name, with spaces or quotes, and with options", () => {
    const grid = [[1, 0, 13]]
    const files = { "My Ship.PNG": rgba(grid) }
    for (const name of ["my ship.png", '"My Ship.PNG"', ".\\MY SHIP.PNG"])
      expect(sourceOf(`= Ship ${name} turns`, files)).toBe(fromText(grid, "turns"))
  })

  it("cut into frames, in reading order, which push the next sprite's id on", () => {
    const png = rgba([
      [1, 2, 3, 4],
      [5, 6, 7, 8],
    ])
    const source = sourceOf("= Walk walk.png 2x1\n= Last\nw", { "walk.png": png })
    const apart = sourceOf("= A\nws\n= B\nao\n= C\nmn\n= D\nti\n= Last\nw")
    expect(source).toContain("Walk = 0,\n  Last = 4,")
    expect(source.split("SPRITES")[1]).toBe(apart.split("SPRITES")[1])
  })
})

describe("a PNG that cannot be a sprite is named, with the cause", () => {
  const withPixel = (pixel) =>
    pngOf(
      [
        [rgbaOf(0), rgbaOf(1)],
        [rgbaOf(1), pixel],
      ],
      "rgba",
    )
  const sized = (...size) => pngOf([[[0]]], "grey", { size })

  it.each([
    [
      withPixel([255, 0, 0, 255]),
      "",
      `pixel (1, 1) is #ff0000, which is not in the palette; the nearest ink is Red, #${INKS[13].usual}`,
    ],
    [withPixel([255, 255, 255, 128]), "", "pixel (1, 1) is partly transparent"],
    [withPixel([0, 0, 0, 255]), "", "pixel (1, 1) is black, which a sprite cannot show"],
    [pngOf([[[128]]], "grey"), "", "pixel (0, 0) is #808080, which is not in the palette"],
    [sized(256, 1), "", "is 256x1 pixels, and a sprite can be at most 255 each way"],
    [sized(60000, 60000), "8x8", "is 60000x60000 pixels; the limit is 122880 in all"],
    [sized(20, 8), "8x8", "is 20x8 pixels, which do not divide into frames of 8x8"],
    [sized(8, 8), "0x8", "is 8x8 pixels, which do not divide into frames of 0x8"],
    [Buffer.from("\xff\xd8\xff\xe0 a photograph under another name", "latin1"), "", "is not a PNG"],
    [Buffer.alloc(0), "", "is not a PNG"],
    [rgba([[1, 2, 3]]).subarray(0, 50), "", "is damaged or cut short"],
    [Buffer.alloc(2 ** 20 + 1), "", "is 1048577 bytes; the limit is 1 MB"],
  ])("case %#", (png, rest, cause) => {
    expect(() => fromPng(png, rest)).toThrow(`ship.png: ${cause}`)
    expect(() => fromPng(png, rest)).toThrow(InputError)
  })

  it("when it is missing, or has rows as well", () => {
    expect(() => sourceOf("= Ship ship.png")).toThrow("ship.png: no such file")
    expect(() => sourceOf("= Ship ship.png\nww")).toThrow("sprites.txt:2: Ship comes from ship.png")
  })

  it("whichever byte is damaged, it gives the same sprite or an error of ours", () => {
    const png = rgba([[1, 0, 13]])
    for (let at = 0; at < png.length; at++) {
      const damaged = Buffer.from(png)
      damaged[at] ^= 0x10
      let source
      try {
        source = fromPng(damaged)
      } catch (error) {
        expect(error).toBeInstanceOf(InputError)
        continue
      }
      expect(source).toBe(fromPng(png))
    }
  })
})
