// Each board's drivers, on Node, against the strict model of its panel.
import { describe, expect, it } from "vitest"
import { Button } from "../../../hal/buttons"
import { Dice } from "../../../src/engine/dice"
import { SAFE_PALETTE, Sprite, USUAL_PALETTE } from "../../../src/generated/art"
import { Status } from "../../../src/snake/rules/game"
import { Mode } from "../../../src/snake/modes/table"
import { PilotKind } from "../../../src/snake/rules/setup"
import { readManifest } from "../../../tools/manifest"
import { homeBuiltTargets } from "../../support/boards"
import { cyclePlayer, gameOnCycle } from "../../support/cycle"
import { openBoard } from "../../support/faked-board"
import { gameOf, playOn, sessionOf, viewOf } from "../../support/games"

describe.each([...readManifest().boards, ...homeBuiltTargets()])("the driver on $id", (board) => {
  it("shows any drawing upright and centred, with clean borders", async () => {
    const { display, flush, checkGlass, hardware } = await openBoard(board)
    // With no backlight to switch, a colour panel shows black until then.
    expect(hardware.panel.glass().rgb.some(Boolean)).toBe(false)
    display.clear(6)
    display.sprite(Sprite.Emblem, 1, 2)
    const dice = new Dice(1)
    for (let round = 0; round < 30; round++) {
      await flush()
      if (round % 3 === 0) checkGlass()
      const [x, y] = [dice.below(90) - 10, dice.below(74) - 10]
      display.fillRect(x, y, dice.below(80), dice.below(64), dice.below(16))
      display.dot(dice.below(79), dice.below(63), dice.below(16))
      display.text("Où?", x, y, dice.below(16))
    }
    expect(hardware.buzzerPin).toBe(hardware.wiring.buzzerPin)
  })

  it("keeps up with a gliding snake, in both palettes", async () => {
    const { display, flush, checkGlass, setPalette } = await openBoard(board)
    for (const palette of [USUAL_PALETTE, SAFE_PALETTE]) {
      setPalette(palette)
      const game = gameOf(Mode.Arcade, { pilot: PilotKind.Assist, wraps: true })
      const view = viewOf(game, display, 0)
      view.paint()
      await playOn(sessionOf(game), 600, async () => {
        view.update()
        await flush()
        if (game.ticks % 67 === 0) checkGlass()
      })
    }
  })

  it.each([
    [4, 0],
    [600, 99],
    [1100, 990],
  ])("sends few bytes a move at length %i, from a score of %i", async (length, score) => {
    const { display, flush, checkGlass, hardware } = await openBoard(board)
    const game = gameOnCycle(length, score)
    const [view, player] = [viewOf(game, display, 0), cyclePlayer(game)]
    view.paint()
    await flush()
    const bytes = { move: [], apple: [] }
    while (game.moves < 2500 && game.status === Status.Playing) {
      game.input(player.choose())
      game.tick()
      view.update()
      bytes[game.snake.eaten ? "apple" : "move"].push(await flush())
    }
    checkGlass()
    expect(Math.max(...bytes.move)).toBeLessThanOrEqual(
      hardware.wiring.panel.heightPx >= 192 ? 300 : 150,
    )
    expect(bytes.apple.length).toBeGreaterThan(0)
    expect(Math.max(...bytes.apple)).toBeLessThanOrEqual(2500)
  })

  it("sleeps and wakes with its picture kept", async () => {
    const { display, flush, checkGlass, hardware, handheld } = await openBoard(board)
    const { chip } = hardware.panel
    display.text("Zzz", 5, 5, 1)
    await flush()
    await handheld.clock.waitUntil(handheld.clock.nowMs() + 1000)
    await handheld.screen.setBrightness(63)
    expect(chip.brightness()).toBeCloseTo(handheld.screen.dims ? 0.25 : 1, 1)
    await handheld.screen.setBrightness(0)
    expect([chip.isAsleep(), chip.isLit()]).toEqual([true, false])
    await handheld.screen.setBrightness(255)
    checkGlass()
  })

  it.skipIf(board.board.stick)("reads each bouncing 20 ms tap exactly once", async () => {
    const { hardware, clock, buttons } = await openBoard(board)
    const names = {
      up: Button.Up,
      down: Button.Down,
      left: Button.Left,
      right: Button.Right,
      a: Button.A,
      b: Button.B,
    }
    const dice = new Dice(2)
    for (const [name, button] of Array(20).fill(Object.entries(names)).flat()) {
      const startMs = hardware.timeMs + dice.below(100) / 10
      hardware.pressed = () => {
        const ms = hardware.timeMs - startMs
        const isBouncing = (ms >= 0 && ms < 5) || (ms >= 20 && ms < 25)
        return (isBouncing ? dice.below(2) : ms >= 0 && ms < 20) ? [name] : []
      }
      const seen = []
      while (hardware.timeMs < startMs + 50) {
        await clock.waitUntil(clock.nowMs() + 1 + dice.below(12))
        while (buttons.queue) seen.push(buttons.nextPress())
      }
      expect(seen).toEqual([button])
    }
  })
})
