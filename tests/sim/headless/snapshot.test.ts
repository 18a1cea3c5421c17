import { describe, expect, it } from "vitest"
import { snakeOf } from "../../../sim/headless/points"
import { parseSnapshot } from "../../../sim/headless/snapshot"
import { Mode } from "../../../src/snake/modes/table"
import { play, setupOf } from "../../support/games"

describe("a snapshot", () => {
  const sound = {
    snake: [
      [10, 15],
      [11, 15],
      [12, 15],
    ],
    direction: [1, 0],
    fruit: [10, 10],
    score: 7,
  }
  const load = (text) => parseSnapshot("s.json", text, setupOf(Mode.Classic))

  it("loads in play, with no growth owed", () => {
    const game = play(load(JSON.stringify(sound)), "")
    expect([snakeOf(game), game.score]).toEqual([
      [
        [11, 15],
        [12, 15],
        [13, 15],
      ],
      7,
    ])
  })

  it.each([
    [{ snake: [] }, "the snake is empty"],
    [{ snake: "long" }, "must be a list"],
    [
      {
        snake: [
          [1, 1],
          [3, 1],
        ],
      },
      "not connected between [1,1] and [3,1]",
    ],
    [
      {
        snake: [
          [37, 1],
          [38, 1],
        ],
      },
      "outside the 38x30 field",
    ],
    [
      {
        snake: [
          [1, 1],
          [2, 1],
          [1, 1],
        ],
      },
      "overlaps itself at [1,1]",
    ],
    [{ snake: [[1.5, 1]] }, "two whole numbers"],
    [{ direction: [1, 1] }, "unit step"],
    [{ direction: [-1, 0] }, "into the snake's neck"],
    [{ fruit: [11, 15] }, "is on the snake"],
    [{ fruit: [-1, 0] }, "the fruit at [-1,0] is outside"],
    [{ score: -1 }, '"score" must be'],
  ])("refuses %j", (change, cause) => {
    expect(() => load(JSON.stringify({ ...sound, ...change }))).toThrow(cause)
  })

  it("names the file and the line", () => {
    expect(() => load('{\n"snake": [[1,1]],\n"direction": [0,0]}')).toThrow(/^s\.json:3: /)
    expect(() => load('{\n"snake": [[1,1]],\n"direction": oops\n}')).toThrow(
      /^s\.json:3: not valid JSON/,
    )
  })
})
