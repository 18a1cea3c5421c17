import { type Archive, type Cartridge, type Entry, LiveRecord, Menu } from "ouroboros-snake/engine"
import { Section, type Shell, showSaving } from "ouroboros-snake/engine"
import { SPRITES } from "./assets"
import { Hunt } from "./hunt"
import { HuntScene } from "./hunt-scene"

/** The game's records are stored under its name, so a new name starts them afresh. */
const NAME = "My game"

class Best {
  score = 0

  /** This both writes and reads the record. */
  describe(archive: Archive): void {
    this.score = archive.count(this.score)
  }
}

/** The console calls this at power-on, and then loads the records. */
export function openGame(shell: Shell): Cartridge {
  const stage = shell.stage
  const best = new LiveRecord("best", "Best score", 1, (): Best => new Best())

  function start(): void {
    const hunt = new Hunt(stage.clock.nowMs())
    stage.show(new HuntScene(stage, hunt, (): void => finish(hunt.score)))
  }

  function finish(score: number): void {
    if (score <= best.value.score) return showResult(score)
    best.value.score = score
    const save = async (): Promise<boolean> => await stage.vault.saveValue(best, best.value)
    showSaving(stage, save, (): void => showResult(score))
  }

  function showResult(score: number): void {
    const lines = [`Gems ${score}`, `Best ${best.value.score}`]
    const items = [
      { label: "Again", choose: start },
      { label: "Quit", choose: shell.showMenu },
    ]
    stage.show(new Menu(stage, NAME, lines, items, shell.showMenu))
  }

  return {
    name: NAME,
    sprites: SPRITES,
    records: [best],
    entries: (): Entry[] => [{ label: NAME, section: Section.Play, choose: start }],
  }
}
