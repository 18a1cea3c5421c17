import { describe, expect, it } from "vitest"
import { MODES } from "../../../../sim/headless/modes"
import { IDLE_BEFORE_DEMO_MS } from "../../../../src/console/title"
import { loadGame, saveGame } from "../../../../src/snake/game-state"
import { Status } from "../../../../src/snake/rules/game"
import { PilotKind } from "../../../../src/snake/rules/setup"
import { sameBytes } from "../../../support/display"
import { ShippedConsole } from "../../../support/shipped-console"

describe("watching", () => {
  it("the autopilot starts when the title is idle, and any press leaves it", async () => {
    const player = await ShippedConsole.start()
    const { frame } = player
    expect((await player.wait(IDLE_BEFORE_DEMO_MS + 5000)).game.setup.pilot).toBe(
      PilotKind.Autopilot,
    )
    expect(player.texts()).toContain("DEMO")
    expect(sameBytes((await player.tap("L")).frame.inks, frame.inks)).toBe(true)
  })

  it("the autopilot wins, and sets no score", async () => {
    const player = await (
      await (await (await ShippedConsole.start()).tap("A")).choose("Autopilot")
    ).choose("Arcade")
    const { game } = player
    while (game.status !== Status.Won) await player.wait(1000)
    expect(player.texts()).toContain("Board filled!")
    expect([loadGame(saveGame(game), MODES).snake.length, player.storage.values.size]).toEqual([
      252, 0,
    ])
  })
})
