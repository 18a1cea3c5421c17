// DeviceScript's `hex` tag and `blitAt`, for Node and the page. Import this before any game's module.
import { fromHex } from "@exodus/bytes/hex.js"

// A page has no Buffer, and needs only the bytes.
const format = "Buffer" in globalThis ? "buffer" : "uint8"

Object.assign(globalThis, {
  hex: ([digits]: TemplateStringsArray) => fromHex(digits.replace(/\s/g, ""), format),
})

// Text is drawn with it. As on the VM, it is bound as it is read, and does nothing from outside the buffer.
if (format === "buffer")
  Object.defineProperty(Buffer.prototype, "blitAt", {
    configurable: true,
    get(this: Buffer) {
      return (at: number, source: Buffer, from: number, length: number): void => {
        if (at >= 0) source.copy(this, at, from, from + length)
      }
    },
  })
