// An action game: `ouroboros play --game examples/bricks`. Left and Right steer, A serves, B pauses.
import { type Archive, type Cartridge, type Entry, LiveRecord, Menu } from "ouroboros-snake/engine"
import { Section, type Shell, showSaving } from "ouroboros-snake/engine"
import { SPRITES } from "./assets"
import { Bricks } from "./bricks"
import { BricksScene } from "./bricks-scene"

class HighScore {
  points = 0

  describe(archive: Archive): void {
    this.points = archive.count(this.points)
  }
}

export function openGame(shell: Shell): Cartridge {
  const stage = shell.stage
  const high = new LiveRecord("high", "High score", 1, (): HighScore => new HighScore())

  function start(): void {
    const game = new Bricks(stage.clock.nowMs())
    stage.show(new BricksScene(stage, game, (): void => finish(game.score)))
  }

  function finish(score: number): void {
    high.value.points = Math.max(high.value.points, score)
    const lines = [`Score ${score}`, `Best ${high.value.points}`]
    const items = [
      { label: "Again", choose: start },
      { label: "Quit", choose: shell.showMenu },
    ]
    showSaving(
      stage,
      async (): Promise<boolean> => await stage.vault.saveValue(high, high.value),
      (): void => stage.show(new Menu(stage, "Game over", lines, items, shell.showMenu)),
    )
  }

  return {
    name: "Bricks",
    sprites: SPRITES,
    records: [high],
    entries: (): Entry[] => [{ label: "Bricks", section: Section.Play, choose: start }],
  }
}
