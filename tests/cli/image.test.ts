import { describe, expect, it } from "vitest"
import { lossesOf } from "../../cli/image"
import { readManifest } from "../../tools/manifest"

describe("the owner", () => {
  const picopad = readManifest().boards.find(({ id }) => id === "picopad")

  it("is told that an install replaces the maker's software, and how to get it back", () => {
    expect(lossesOf(picopad, {}).join()).toMatch(/erases any scores.*LOADER\.UF2/)
  })

  it.each([
    [{}, /any mazes and castles of your own on the console will go.*--mazes and --castle/],
    [{ mazes: "m" }, /any castles of your own.*give --castle again/],
    [{ mazes: "m", castle: "c" }, /^$/],
  ])("is told which levels an update removes: %j", (options, message) => {
    expect(lossesOf(picopad, { update: true, ...options }).join()).toMatch(message)
  })
})
