// The games' modules, of which the page uses a few, expect DeviceScript's `hex` tag as they load.
import { bytesOfHex } from "../../tools/saves/bytes"

Object.assign(globalThis, {
  hex: ([digits]: TemplateStringsArray) => bytesOfHex(digits.replace(/\s/g, "")),
})
