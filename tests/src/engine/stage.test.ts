// After any frame, the screen equals a full repaint of the same state.
import { describe, expect, it } from "vitest"
import { Button, Buttons, Player } from "../../../hal/buttons"
import { MemoryHandheld } from "../../../sim/node/memory-handheld"
import { Dice } from "../../../src/engine/dice"
import { Scene } from "../../../src/engine/scene"
import { Stage } from "../../../src/engine/stage"
import { inMenu } from "../../support/scenarios"
import { ShippedConsole } from "../../support/shipped-console"

it("holds on every screen, under random presses", async () => {
  const places = new Set()
  for (let seed = 1; seed <= 6; seed++) {
    const [player, dice] = [await ShippedConsole.start(), new Dice(seed)]
    // Each seed starts from another row of the main menu.
    await player.tap(`A${"D".repeat(seed)}A`)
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

it.each([
  [21, 100],
  [30, 120],
])("after a tick of 10 ms that takes %i, the tenth one on comes at %i ms", async (slowMs, atMs) => {
  const handheld = new MemoryHandheld()
  const [stage, clock, startsMs] = [new Stage(handheld), handheld.clock, []]
  const tick = () => startsMs.push(clock.timeMs) === 1 && (clock.timeMs += slowMs)
  stage.show(Object.assign(new Scene(stage), { tickMs: 10, tick }))
  await stage.run(200)
  expect(startsMs[10] - startsMs[0]).toBe(atMs)
})

describe("input", () => {
  async function showing(members) {
    const handheld = Object.assign(new MemoryHandheld(), { secondButtons: new Buttons() })
    const stage = new Stage(handheld)
    const seen = []
    const press = async (button, player) => void seen.push([button, player])
    const scene = Object.assign(new Scene(stage), { tickMs: 100, ticks: 0, press }, members)
    scene.tick = () => scene.ticks++
    const run = async (ms, button = Button.None, buttons = handheld.buttons) => {
      for (const mask of [(1 << button) & ~1, 0]) buttons.update(mask)
      await stage.run((handheld.clock.limitMs = handheld.clock.timeMs + ms))
    }
    stage.show(scene)
    await run(1)
    return { stage, scene, seen, run, second: handheld.secondButtons }
  }

  it("comes with its player", async () => {
    const { seen, run, second } = await showing({ steerers: () => 2, hearsBothPlayers: true })
    await run(1, Button.Up, second)
    await run(1, Button.Left)
    expect(seen).toEqual([
      [Button.Up, Player.Two],
      [Button.Left, Player.One],
    ])
  })

  it("of suspend comes as itself, and stops the ticks and the clock until a press", async () => {
    let suspends = 0
    const { stage, scene, seen, run } = await showing({ suspend: () => void suspends++ })
    const startMs = stage.attendedMs()
    await run(5000, Button.Pause)
    expect([suspends, seen, scene.ticks, stage.attendedMs() - startMs]).toEqual([1, [], 0, 0])
    await run(300, Button.A)
    expect([seen.length, scene.ticks, stage.attendedMs() - startMs]).toEqual([1, 3, 300])
  })

  it("is as it was for a scene written for release 2", async () => {
    const { stage, scene, seen, run, second } = await showing({ steerers: () => 2 })
    const called = new Set()
    stage.keeper = { keep: async () => void called.add("keeper") }
    stage.gameInHand = { keep: async () => void called.add("in hand") }
    stage.caretaker = { attend: async () => called.add("caretaker") && 0 }
    await run(1, Button.Up, second)
    await run(500, Button.Pause)
    expect([seen.map(([button]) => button), second.nextPress(), scene.ticks]).toEqual([
      [Button.Pause],
      Button.Up,
      5,
    ])
    expect([...called].sort()).toEqual(["caretaker", "in hand", "keeper"])
  })
})

it.each([
  ["Orchard", "R", ({ game }) => game.seconds()],
  ["Maze", "AU", ({ place }) => place],
  ["Autopilot", "A", ({ frame }) => frame],
])("once %s is suspended, nothing moves and no clock runs", async (entry, letters, stateOf) => {
  const player = await (await (await inMenu()).choose(entry)).tap(letters)
  await player.wait(700)
  const before = stateOf(await player.tap("P"))
  expect(stateOf(await player.wait(20_000))).toEqual(before)
})
