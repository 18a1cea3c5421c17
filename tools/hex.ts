// DeviceScript's `hex` tag, for Node and the page. Import this before any module of the games.
import { fromHex } from "@exodus/bytes/hex.js"

// A page has no Buffer, and needs only the bytes.
const format = "Buffer" in globalThis ? "buffer" : "uint8"

Object.assign(globalThis, {
  hex: ([digits]: TemplateStringsArray) => fromHex(digits.replace(/\s/g, ""), format),
})
