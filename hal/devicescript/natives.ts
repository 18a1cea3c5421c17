// Built-ins of DeviceScript 2.16.4 that its library wraps in TypeScript. Calling them directly
// saves the wrapper's time on the frame path, and its code everywhere else.
import * as ds from "@devicescript/core"
import type { Image } from "@devicescript/graphics/src/image"

type Natives = typeof ds & {
  spiConfigure(miso: number, mosi: number, sck: number, mode: number, hz: number): void
  spiXfer(transmit: Buffer, receive: null): Promise<void>
  _i2cTransaction(address: number, transmit: Buffer): Promise<number>
  spiSendImage(image: Image, palette: Buffer, flags: number): Promise<void>
}

// Held in constants, since the VM would search for each by name on every call.
export const millis: () => number = ds.millis
export const spiConfigure: Natives["spiConfigure"] = (ds as Natives).spiConfigure
export const spiXfer: Natives["spiXfer"] = (ds as Natives).spiXfer
export const spiSendImage: Natives["spiSendImage"] = (ds as Natives).spiSendImage

/** Returns once the last byte has left, without yielding. A panel that does not answer stays dark. */
export async function i2cWrite(address: number, message: Buffer): Promise<void> {
  await (ds as Natives)._i2cTransaction(address, message)
}

/** Replaces the library's handler, on which the VM starts a fiber for each packet of a role. */
export function onPacket(role: ds.Role, handler: (packet: ds.Packet | undefined) => void): void {
  ;(role as unknown as { _onPacket: typeof handler })._onPacket = handler
}
