import { type Cartridge, type Entry, Section, type Shell } from "../engine/cartridge"
import { SPRITES } from "../generated/castle-assets"
import { CASTLES } from "../generated/castles"
import type { Castles } from "./castle"
import { SavedEscape } from "./saved-escape"
import { openCastles } from "./screens/castle-list"

export function openCastle(shell: Shell): Cartridge {
  return castleCartridge(shell, CASTLES)
}

export function castleCartridge(shell: Shell, castles: Castles): Cartridge {
  const saved = new SavedEscape(castles)
  const choose = (): void => openCastles(shell.stage, saved, shell.showMenu)
  return {
    name: "Castle",
    sprites: SPRITES,
    records: [saved],
    hasBareKeys: true,
    entries: (): Entry[] => [{ label: "Castle", section: Section.Play, choose: choose }],
  }
}
