// The invariant: after any frame, the screen equals a full repaint of the same state.
import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { Damage } from "../../../../hal/handheld"
import { parseSnapshot } from "../../../../sim/headless/snapshot"
import { inkAt, rgb565Of } from "../../../../sim/picture"
import { Dice } from "../../../../src/engine/dice"
import { Ink, USUAL_PALETTE } from "../../../../src/generated/inks"
import { Sprite } from "../../../../src/generated/snake-assets"
import { Mode } from "../../../../src/snake/modes/table"
import { Status } from "../../../../src/snake/rules/game"
import { PilotKind } from "../../../../src/snake/rules/settings"
import { blankDisplay, sameBytes } from "../../../support/display"
import {
  ALL_MODES,
  gameOf,
  play,
  playOn,
  putApple,
  sessionOf,
  settingsOf,
  viewOf,
} from "../../../support/games"
import { ShippedConsole } from "../../../support/shipped-console"

async function painted(game) {
  const display = blankDisplay()
  viewOf(game, display, 0).paint()
  await display.flush()
  return display.screen.frame()
}

async function playChecked(game, ticks, beforeTick = () => {}) {
  const [display, reference, session] = [blankDisplay(), blankDisplay(), sessionOf(game)]
  const view = viewOf(game, display, 0)
  view.paint()
  await playOn(session, ticks, async (advanced) => {
    if (advanced === "new level") view.paint()
    else if (advanced) view.update()
    else view.updateStatus()
    await display.flush()
    viewOf(game, reference, 0).paint()
    if (!sameBytes(display.screen.frame().inks, reference.canvas.bytes))
      throw new Error(`differs at move ${game.moves}, phase ${game.phase}`)
    beforeTick(session)
  })
  return game
}

describe("in play", () => {
  it.each(ALL_MODES)("mode %i, with random presses over the assist", async (mode) => {
    let eaten = 0
    for (let seed = 1; seed <= 8; seed++) {
      const dice = new Dice(seed)
      const size =
        mode === Mode.Classic && seed > 4 ? { width: 4 * seed - 15, height: seed - 3 } : {}
      const game = gameOf(mode, {
        seed,
        wraps: seed % 2 === 0,
        pilot: PilotKind.Assist,
        firstLevel: mode === Mode.Portals ? seed - 1 : 2 * seed - 1,
        ...size,
      })
      eaten += (
        await playChecked(
          game,
          1200,
          (session) => dice.below(40) || session.input(1 + dice.below(4)),
        )
      ).score
    }
    expect(eaten).toBeGreaterThan(20)
  })

  it("through the end of an Arcade game, where the head chases the tail", async () => {
    const game = await playOn(
      sessionOf(gameOf(Mode.Arcade, { pilot: PilotKind.Autopilot })),
      26_000,
    )
    expect((await playChecked(game, 20_000)).status).toBe(Status.Won)
  })

  it.each([0, 8, 98, 198, 998])(
    "with the snake and the apples under a score of %i",
    async (score) => {
      const start = { snake: [[8, 1]], direction: [-1, 0], fruit: [6, 1], score }
      const game = parseSnapshot(
        "start",
        JSON.stringify(start),
        settingsOf(Mode.Classic, { width: 9, height: 4, pilot: PilotKind.Assist }),
      )
      expect((await playChecked(game, 300)).score).toBeGreaterThan(score + 3)
    },
  )
})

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

describe("the display", () => {
  it("brings whatever is drawn to the glass, clipped to the screen", async () => {
    const place = fc.integer({ min: -20, max: 90 })
    const call = fc.tuple(
      fc.constantFrom("fillRect", "drawRect", "sprite", "text", "digits"),
      place,
      place,
      fc.nat(30),
      fc.nat(30),
      fc.nat(15),
    )
    const property = fc.asyncProperty(fc.array(call, { maxLength: 40 }), async (calls) => {
      const display = blankDisplay()
      for (const [kind, x, y, width, height, ink] of calls) {
        if (kind === "sprite") display.sprite(Sprite.Crown, x, y)
        else if (kind === "text") display.text("Égal j", x, y, ink)
        else if (kind === "digits") display.digits(width, 2, x, y, ink)
        else display[kind](x, y, width, height, ink)
      }
      for (let at = 0; at < display.damageEnd; at += Damage.Bytes) {
        const [x, y, width, height] = display.damage.subarray(at)
        expect(x + width <= 80 && y + height <= 64).toBe(true)
      }
      await display.flush()
      expect(sameBytes(display.screen.frame().inks, display.canvas.bytes)).toBe(true)
    })
    await fc.assert(property, { seed: 3 })
  })

  it("gives Classic the tutorial's look", async () => {
    const frame = await painted(play(putApple(gameOf(Mode.Classic), 37, 29), "R"))
    const colorAt = (x, y) => rgb565Of(USUAL_PALETTE, inkAt(frame, x, y))
    expect([colorAt(0, 0), colorAt(79, 63), colorAt(1, 1), colorAt(2, 2)]).toEqual([
      0xed40, 0xed40, 0x69c0, 0xffff,
    ])
    expect([colorAt(40, 32), colorAt(43, 33), colorAt(44, 32), colorAt(77, 61)]).toEqual([
      0xfd40, 0xffff, 0x69c0, 0x07f0,
    ])
  })

  it("glides Arcade's snake one pixel a tick", async () => {
    const game = play(putApple(gameOf(Mode.Arcade), 0, 0), "R,,,")
    const spans = []
    for (let tick = 0; tick < 6; tick++) {
      const frame = await painted(game)
      const xs = Array.from({ length: 72 }, (_, x) => x + 4).filter(
        (x) => inkAt(frame, x, 36) !== Ink.Grass,
      )
      spans.push([xs[0], xs.at(-1)])
      game.tick()
    }
    expect(spans).toEqual([0, 1, 2, 3, 4, 5].map((px) => [45 + px, 59 + px]))
  })
})
