import { Command } from "commander"
import { describe, expect, it } from "vitest"
import { withContentOptions } from "../../cli/arguments"
import { castlesOf, loadCastles } from "../../tools/assets/content"
import { readFont } from "../../tools/assets/font"
import { writeCastle } from "../support/castles"
import { ouroboros } from "../support/command"

describe("--castle", () => {
  const optionsOf = (line) =>
    withContentOptions(new Command().action(() => {}))
      .parse(line.split(" "), { from: "user" })
      .opts()

  it.each([
    ["--castle a --castle b", "a b"],
    ["--castle a --set 1 --castle b --castle a -s 2", "a1 b a2"],
    ["--set 3 --castle a --castle b --set 4", "a3 b4"],
  ])("is repeatable, each with its own set: %s", (line, expected) => {
    const places = castlesOf(optionsOf(line))
    expect(places.map(({ folder, set }) => folder + (set ?? "")).join(" ")).toBe(expected)
  })

  it("lists each castle in order, and tells two sets of one folder apart", () => {
    const folder = writeCastle({ plan: "5 0 2" }, "2", writeCastle({ plan: "5 2" }, "1"))
    const castles = loadCastles(
      {
        castle: [
          { folder, set: 2 },
          { folder, set: 1 },
        ],
      },
      readFont(),
      () => {},
    )
    expect(castles.map(({ name }) => name.slice(0, 3))).toEqual(["2 O", "1 O", "The", "The", "The"])
  })
})

describe("--game", () => {
  it.each([
    [["--game", "snak"], 'unknown game "snak"; did you mean "snake"?'],
    [["--game", "./nowhere"], "./nowhere: no such file or directory"],
    [["--game", "."], ".: has no src/game.ts"],
    [["--game", "castle", "--mazes", "."], "--mazes needs --game snake too"],
    [["--game", "snake", "--castle", "."], "--castle needs --game castle too"],
  ])("refuses %j", async (flags, cause) => {
    const { status, stderr } = await ouroboros("export", ...flags)
    expect([status, stderr.trim().split("\n")]).toEqual([2, [expect.stringContaining(cause)]])
  })
})
