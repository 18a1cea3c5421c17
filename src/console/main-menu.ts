import { type Cartridge, type Entry, Section } from "../engine/cartridge"
import { type Action, openMenu } from "../engine/menu"
import type { Stage } from "../engine/stage"
import { Glyph } from "../generated/font"

/** Every game's entries, in one list that remembers where the player was. */
export class MainMenu {
  private lastLabel = ""
  /** Grows with each game that is saved. */
  private savesSeen = 0

  constructor(
    private readonly stage: Stage,
    private readonly games: Cartridge[],
  ) {}

  /** `options` is the console's own entry. */
  entries(options: Entry | undefined): Entry[] {
    // The first place is for the latest saved game.
    const all: (Entry | undefined)[] = [undefined]
    let latestSerial = -1
    for (const game of this.games) {
      for (const entry of game.entries()) {
        entry.sprites = game.sprites
        if (entry.saveSerial === undefined) all.push(entry)
        else if (entry.saveSerial > latestSerial) {
          latestSerial = entry.saveSerial
          all[0] = entry
        }
      }
    }
    all.push(options)
    const sorted: Entry[] = []
    for (let section = Section.Continue; section <= Section.Help; section++)
      for (const entry of all) if (entry && entry.section === section) sorted.push(entry)
    return sorted
  }

  show(heading: string, showOptions: Action, back: Action): void {
    const entries = this.entries({
      label: "Options",
      hint: "Have it your way",
      icon: Glyph.Options,
      section: Section.Extras,
      choose: showOptions,
    })
    const menu = openMenu(this.stage, heading, [], entries, back)
    const main = this
    menu.onChoose = (row: number): void => main.handOver(entries[row])
    menu.showsHints = true
    let savesSeen = this.stage.lastSaveSerial
    let lastRow = -1
    for (let row = 0; row < entries.length; row++) {
      if (entries[row].isPreferred) menu.cursor = row
      if (entries[row].label === this.lastLabel) lastRow = row
      if (entries[row].section === Section.Continue) savesSeen++
    }
    if (lastRow >= 0) menu.cursor = lastRow
    // A game that has just been saved, or was found at power-on, is the way back into play.
    if (savesSeen > this.savesSeen) menu.cursor = 0
    this.savesSeen = savesSeen
  }

  /** Call before an entry's `choose`. */
  handOver(entry: Entry): void {
    this.lastLabel = entry.label
    if (entry.sprites) this.stage.display.useSprites(entry.sprites)
  }
}
