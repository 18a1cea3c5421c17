// A serial port as this folder sees it. The command has serialport and TCP, and the site Web Serial.
import { InputError } from "../input-error"

export const USB_VENDOR_ID = 0x2e8a
export const USB_PRODUCT_ID = 0x420a
/** USB ignores it, but a port cannot be opened without one. */
export const BAUD_RATE = 115_200

export interface PortListener {
  onData(bytes: Uint8Array): void
  /** The cable is out, or the chip has restarted. */
  onGone(): void
}

export interface OpenPort {
  /** A failure is told to `onGone`. */
  write(bytes: Uint8Array): void
  /** Sends what has been written first. It never fails. */
  close(): Promise<void>
}

export interface Port {
  /** What messages start with. */
  name: string
  open(listener: PortListener): Promise<OpenPort>
}

/** The console was there, and then was not. */
export class CableError extends Error {}

export function busyError(name: string): InputError {
  return new InputError(`${name}: the port is busy; close the program or page that has it open`)
}
