import { join } from "node:path"
import { inksModule, readInks, readSprites, spritesSource } from "./art"
import { cardsSource, type Names } from "./cards"
import { type Font, fontModule, readSymbols } from "./font"
import { readTunes, tunesSource } from "./tunes"

const OWNERS = ["snake", "castle", "console"]
const OWNERS_OF_CARDS = ["snake", "castle"]

const FOR_RELEASE_1 = "// Only for release 1's programs, which had every game's assets in one.\n"

/** `Sprite`, `SPRITES` and `Tune`, from a folder's sprites.txt and tunes.txt. */
export function gameAssetsModule(folder: string): string {
  return `${spritesSource(join(folder, "sprites.txt"))}\n${tunesSource("Tune", join(folder, "tunes.txt"))}`
}

/** What the cards in a folder may name. */
export function namesIn(folder: string): Names {
  return {
    inks: new Map(readInks().map(({ name }, ink) => [name, ink])),
    sprites: new Map(readSprites([join(folder, "sprites.txt")]).names),
    symbols: new Map(readSymbols().map(({ name, character }) => [name, character])),
    tunes: new Map(readTunes([join(folder, "tunes.txt")])),
  }
}

/** By name, the modules of src/generated/ that hold no levels. */
export function assetModules(font: Font): Record<string, string> {
  const ofAll = (file: string): string[] => [...OWNERS.map((owner) => `${owner}/${file}`), file]
  return {
    font: fontModule(font),
    inks: inksModule(),
    "menu-tunes": tunesSource("MenuTune", "tunes.txt"),
    ...Object.fromEntries(OWNERS.map((owner) => [`${owner}-assets`, gameAssetsModule(owner)])),
    ...Object.fromEntries(
      OWNERS_OF_CARDS.map((owner) => [
        `${owner}-cards`,
        cardsSource(`${owner}/cards.txt`, namesIn(owner)),
      ]),
    ),
    tunes: FOR_RELEASE_1 + tunesSource("Tune", ...ofAll("tunes.txt")),
    art: `${FOR_RELEASE_1}import { setStockSprites } from "../engine/stage"

export { Ink, SAFE_PALETTE, USUAL_PALETTE } from "./inks"

${spritesSource(...ofAll("sprites.txt"))}
setStockSprites(SPRITES)
`,
  }
}
