// Ways into a castle on the Node console.
import { MODES } from "../../sim/headless/modes"
import { loadCastles } from "../../tools/assets/content"
import { readFont } from "../../tools/assets/font"
import { packCastles } from "../../tools/castle/pack-castles"
import { ShippedConsole } from "./shipped-console"

export const TO_CASTLES = `A${"D".repeat(MODES.length)}A`
export const font = readFont()

export const castlesWith = (own) => packCastles(loadCastles(own, font, () => {}))

export async function enter(own, storage) {
  const player = await ShippedConsole.start({ castles: castlesWith(own), storage })
  return player.tap(`${TO_CASTLES}AA`)
}
