import { type Cartridge, type Entry, Section, type Shell } from "../engine/cartridge"
import { continueFrom, offerSavedGames, savedAmong } from "../engine/slot"
import { SPRITES } from "../generated/castle-assets"
import { CASTLES } from "../generated/castles"
import { Glyph } from "../generated/font"
import { Attempt } from "./attempt"
import { BestTimes } from "./best-times"
import type { Castles } from "./castle"
import { Escape } from "./escape"
import { SavedEscape } from "./saved-escape"
import { CastleList } from "./screens/castle-list"
import { welcome } from "./screens/messages"
import { WalkScene } from "./screens/walk"

export function openCastle(shell: Shell): Cartridge {
  return castleCartridge(shell, CASTLES)
}

export function castleCartridge(shell: Shell, castles: Castles): Cartridge {
  const stage = shell.stage
  // Only release 2 put games in the second slot.
  const slots = [new SavedEscape("castle", castles), new SavedEscape("castle2", castles)]
  const times = new BestTimes()
  const afterLoad = async (): Promise<void> => {
    for (const slot of slots) slot.shelve(stage)
  }
  const resume = (slot: SavedEscape): void =>
    continueFrom(shell, slot, "Castle missing", async (): Promise<boolean> => {
      const escape = slot.unpackEscape()
      if (escape) stage.show(new WalkScene(new Attempt(shell, slot, escape, times)))
      return !!escape
    })
  const entries = (): Entry[] => {
    const saved = savedAmong(slots, 0)
    const slot = saved[0]
    const startAfresh = (): void => showCastles(shell, castles, slot || slots[0], times)
    const list: Entry[] = [
      {
        label: "Castle",
        icon: Glyph.Castle,
        hint: slot ? slot.summary : "Riddle your way out",
        section: Section.Play,
        choose: (): void => offerSavedGames(shell, "Castle", saved, resume, startAfresh),
      },
    ]
    if (slot)
      list.push({
        label: "Continue Castle",
        icon: Glyph.Castle,
        hint: slot.summary,
        section: Section.Continue,
        choose: (): void => resume(slot),
        saveSerial: slot.serial,
      })
    return list
  }
  return {
    name: "Castle",
    sprites: SPRITES,
    records: [slots[0], slots[1], times],
    hasBareKeys: true,
    afterLoad: afterLoad,
    entries: entries,
  }
}

/** Choosing one ends any escape that is saved in `slot`. */
function showCastles(shell: Shell, castles: Castles, slot: SavedEscape, times: BestTimes): void {
  const start = async (index: number): Promise<void> => {
    await shell.stage.vault.discard(slot)
    welcome(new WalkScene(new Attempt(shell, slot, new Escape(castles.load(index)), times)))
  }
  shell.stage.show(new CastleList(shell.stage, castles, times, start, shell.showMenu))
}
