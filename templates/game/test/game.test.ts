import { Ink } from "ouroboros-snake/engine"
import { Button } from "ouroboros-snake/hal"
import { type MemoryStorage, TestConsole } from "ouroboros-snake/testing"
import { expect, it } from "vitest"
import { openGame } from "../src/game"
import { columnOf, rowOf, SECONDS } from "../src/hunt"
import type { HuntScene } from "../src/hunt-scene"

async function startGame(storage?: MemoryStorage): Promise<TestConsole> {
  const device = await TestConsole.powerOn(openGame, storage)
  await device.press(Button.A)
  return device
}

async function fetchGem(device: TestConsole): Promise<void> {
  const { hunt } = device.scene as HuntScene
  const { gem } = hunt
  while (columnOf(hunt.mole) !== columnOf(gem))
    await device.press(columnOf(hunt.mole) < columnOf(gem) ? Button.Right : Button.Left)
  while (rowOf(hunt.mole) !== rowOf(gem))
    await device.press(rowOf(hunt.mole) < rowOf(gem) ? Button.Down : Button.Up)
}

it("moves the mole, but not through a wall", async () => {
  const device = await startGame()
  await device.press(Button.Left, Button.Up, Button.Right)
  expect([device.inkAt(3, 8), device.inkAt(11, 8)]).toEqual([Ink.Soil, Ink.Mist])
})

it("scores a gem, and plays a tune", async () => {
  const device = await startGame()
  await fetchGem(device)
  await device.wait(500)
  expect(device.texts()).toContain("Gems 1")
  expect(device.playedHz).toContain(880)
})

it("keeps the best score through a power cut", async () => {
  const first = await startGame()
  await fetchGem(first)
  await fetchGem(first)
  await first.wait(SECONDS * 1000 + 100)

  const second = await startGame(first.storage)
  await second.wait(SECONDS * 1000 + 100)
  expect(second.texts()).toEqual(expect.arrayContaining(["Gems 0", "Best 2"]))
})
