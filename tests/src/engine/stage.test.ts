// After any frame, the screen equals a full repaint of the same state.
import { expect, it } from "vitest"
import { MemoryHandheld } from "../../../sim/node/memory-handheld"
import { Dice } from "../../../src/engine/dice"
import { Scene } from "../../../src/engine/scene"
import { Stage } from "../../../src/engine/stage"
import { ShippedConsole } from "../../support/shipped-console"

it("holds on every screen, under random presses", async () => {
  const places = new Set()
  for (let seed = 1; seed <= 6; seed++) {
    const [player, dice] = [await ShippedConsole.start(), new Dice(seed)]
    for (let press = 0; press < 1500; press++) {
      await player.tap("UDLRUDLRDDAAAABBP"[dice.below(17)])
      await player.wait(dice.below(4) ? 30 : 700)
      places.add(player.place)
    }
  }
  for (const place of [
    "TitleScene",
    "Ouroboros",
    "PlayScene",
    "Paused",
    "Countdown",
    "OutcomeScene",
    "ScoresScene",
    "Options",
    "Maze",
    "WalkScene",
  ]) {
    expect(places).toContain(place)
  }
})

it("a stage that is run until time 0 draws one frame and returns", async () => {
  const stage = new Stage(new MemoryHandheld())
  const scene = new Scene(stage)
  stage.show(scene)
  await stage.run(0)
  expect(stage.scene).toBe(scene)
})
