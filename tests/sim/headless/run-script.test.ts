// Node and the DeviceScript VM must agree.
import { describe, expect, it } from "vitest"
import { stepsOfKeys } from "../../../sim/headless/keys"
import { MODES } from "../../../sim/headless/modes"
import { runOnNode } from "../../../sim/headless/run-script"
import { reportOf } from "../../../sim/headless/snapshot"
import { Dice } from "../../../src/engine/dice"
import { Opponent } from "../../../src/snake/rules/duel"
import { saveGame } from "../../../src/snake/game-state"
import { Mode } from "../../../src/snake/modes/table"
import { PilotKind } from "../../../src/snake/rules/setup"
import { gameOnCycle } from "../../support/cycle"
import { onBoth, onVm } from "../../support/engines"
import { ALL_MODES, setupOf } from "../../support/games"

describe("Node and the VM", () => {
  it.each(ALL_MODES)("reach the same state and picture in mode %i", async (mode) => {
    for (const seed of [0, -1, 123456789]) {
      const dice = new Dice(seed)
      const keys = Array.from({ length: 300 }, () =>
        dice.below(12) ? "" : "UDLR"[dice.below(4)],
      ).join()
      const setup = setupOf(mode, {
        seed,
        wraps: seed !== 0,
        pilot: PilotKind.Assist,
        variant: dice.below(8),
      })
      expect(
        (await onBoth({ setup, steps: stepsOfKeys(keys), pilotIsLive: true, maxMoves: 600 })).game
          .moves,
      ).toBeGreaterThan(5)
    }
  })

  it("win the same way from a nearly full board", async () => {
    const game = gameOnCycle(1138, 567)
    expect(
      (
        await onBoth({
          setup: game.setup,
          start: saveGame(game),
          steps: stepsOfKeys(","),
          pilotIsLive: false,
          maxMoves: 9,
        })
      ).game.score,
    ).toBe(568)
  })
})

const reportOn = async (outcome) => reportOf((await outcome).game, (await outcome).frame)

const roundOf = (opponent, script, changes) => ({
  setup: setupOf(Mode.Duel, { variant: opponent, ...changes }),
  steps: [],
  pilotIsLive: false,
  isLiveRound: true,
  maxMoves: 1000,
  ...script,
})

describe("run --mode duel", () => {
  it("plays a round between the best rivals alike on both engines", async () => {
    const live = { pilotIsLive: true, pilotLevel: Opponent.Territorial }
    const script = roundOf(Opponent.Territorial, live, { pilot: PilotKind.Assist })
    const report = await reportOn(runOnNode(script, MODES))
    expect(await reportOn(onVm(script))).toEqual(report)
    expect([report.moves > 100, report.winner]).toEqual([true, expect.any(String)])
  })

  it.each([
    ["R,,", "D", { status: "playing", winner: null, moves: 3 }],
    ["U,,,,,,,R,,", "L", { status: "over", winner: "rival", moves: 3, rounds: [0, 1] }],
    ["", "D,,,,,,,", { status: "won", winner: "player", moves: 3, rounds: [1, 0] }],
    ["U,,,", "D,,,", { status: "over", winner: "draw", moves: 3, rounds: [0, 0] }],
  ])("with keys %s against %s", async (keys, secondKeys, expected) => {
    const script = roundOf(Opponent.Friend, { steps: stepsOfKeys(keys, secondKeys) })
    expect(await reportOn(runOnNode(script, MODES))).toMatchObject(expected)
  })
})
