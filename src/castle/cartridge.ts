import { showBusy } from "../engine/busy"
import { type Cartridge, type Entry, Section, type Shell } from "../engine/cartridge"
import { claimSlot } from "../engine/game-in-hand"
import { showSaveIsKept } from "../engine/saving"
import { SPRITES } from "../generated/castle-assets"
import { CASTLES } from "../generated/castles"
import { Attempt } from "./attempt"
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
  const slots = [new SavedEscape("castle", castles), new SavedEscape("castle2", castles)]
  const start = (index: number, name: string): void =>
    welcome(
      new WalkScene(new Attempt(shell, slots, undefined, new Escape(castles.load(index)), name)),
    )
  const choose = (index: number, name: string): void =>
    claimSlot(stage, slots, (): void => start(index, name), shell.showMenu)
  const showList = (): void => stage.show(new CastleList(stage, castles, choose, shell.showMenu))
  const entries = (): Entry[] => {
    const list: Entry[] = [
      { label: "Castle", hint: "Riddle your way out", section: Section.Play, choose: showList },
    ]
    for (const slot of slots) if (slot.data.length) list.push(continueEntry(shell, slots, slot))
    return list
  }
  return { name: "Castle", sprites: SPRITES, records: slots, hasBareKeys: true, entries: entries }
}

function continueEntry(shell: Shell, slots: SavedEscape[], slot: SavedEscape): Entry {
  const resume = async (): Promise<void> => {
    const escape = slot.restore()
    if (escape)
      shell.stage.show(new WalkScene(new Attempt(shell, slots, slot, escape, slot.summary)))
    else showSaveIsKept(shell.stage, "Castle missing", shell.showMenu)
  }
  const choose = (): void => showBusy(shell.stage, "Loading...", resume)
  return { label: "Continue Castle", hint: slot.summary, section: Section.Continue, choose: choose }
}
