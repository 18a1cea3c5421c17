import { describe, expect, it } from "vitest"
import { Button } from "../../../hal/buttons"
import { ALL_VARIANTS, CardHead, FIRST_FRAME, paintCard } from "../../../src/engine/card"
import { CARD_FRAME_MS, playCard } from "../../../src/engine/card-scene"
import { DOUBLE_TAP_MS } from "../../../src/engine/stage"
import { SPRITES as CASTLE_SPRITES } from "../../../src/generated/castle-assets"
import { ESCAPED } from "../../../src/generated/castle-cards"
import { SAFE_PALETTE, USUAL_PALETTE } from "../../../src/generated/inks"
import { SPRITES } from "../../../src/generated/snake-assets"
import * as cards from "../../../src/generated/snake-cards"
import { blankDisplay } from "../../support/display"
import { inMenu } from "../../support/scenarios"

const { Match, MedalWon } = cards
const REWARDS = {
  bronze: [cards.MEDAL_WON, MedalWon.Bronze],
  silver: [cards.MEDAL_WON, MedalWon.Silver],
  gold: [cards.MEDAL_WON, MedalWon.Gold],
  record: [cards.NEW_RECORD, ALL_VARIANTS],
  filled: [cards.BOARD_FILLED, ALL_VARIANTS],
  versus: [cards.MATCH, Match.Before | Match.Fang],
  won: [cards.MATCH, Match.FirstWins | Match.Pip],
  lost: [cards.MATCH, Match.SecondWins | Match.Sad | Match.Sage],
  maze: [cards.MAZE_ENDING, ALL_VARIANTS],
  portals: [cards.PORTALS_ENDING, ALL_VARIANTS],
  escape: [ESCAPED, ALL_VARIANTS, CASTLE_SPRITES],
}

async function playing([card, variants, sprites = SPRITES]) {
  const player = await (await inMenu()).wait(500)
  player.playedHz.length = 0
  player.stage.display.useSprites(sprites)
  playCard(player.stage, card, variants, ["A", "B", "C", "D", "E"], player.console.showMenu)
  return player.wait(1)
}

describe("a reward", () => {
  it("has a tune of its own, moves, and on every frame is what a repaint would be", async () => {
    const tunes = new Set()
    for (const [name, reward] of Object.entries(REWARDS)) {
      const player = await playing(reward)
      const pictures = new Set()
      for (let frame = 0; frame < 40 && player.scene.card; frame++)
        pictures.add(String((await player.wait(CARD_FRAME_MS)).frame.inks))
      expect(pictures.size, name).toBeGreaterThan(4)
      expect(Boolean(player.scene.card), `${name} waits`).toBe(
        reward[0][CardHead.LoopFrame] >= FIRST_FRAME,
      )
      tunes.add(player.playedHz.join())
    }
    expect([tunes.size, tunes.has("")]).toEqual([Object.keys(REWARDS).length, false])
  })

  it("is skipped by A or B, but not by a double tap or a direction", async () => {
    for (const button of [Button.A, Button.B]) {
      const player = await playing(REWARDS.gold)
      await player.press(button)
      await (await player.wait(DOUBLE_TAP_MS)).tap("UDLR")
      expect(player.place).toBe("A")
      await player.press(button)
      expect(player.place).toBe("Ouroboros")
    }
  })
})

it.each([USUAL_PALETTE, SAFE_PALETTE])(
  "each ground has its own colours, which the next game does not get",
  (palette) => {
    const display = blankDisplay()
    display.usePalette(palette)
    const grounds = [
      cards.ARCADE_GROUND,
      cards.ORCHARD_GROUND,
      cards.MAZE_GROUND,
      cards.PORTALS_GROUND,
    ]
    const palettes = grounds.map((ground) => {
      paintCard(display, ground, 1)
      return String([...display.screen.frame().palette])
    })
    expect(new Set(palettes).size).toBe(grounds.length)
    display.useSprites(SPRITES)
    expect([...display.screen.frame().palette]).toEqual([...palette])
  },
)
