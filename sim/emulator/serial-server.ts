// Offers an emulated console's USB port on loopback, to one client after another.
import { once } from "node:events"
import { type AddressInfo, createServer, type Socket } from "node:net"
import { setImmediate, setTimeout } from "node:timers/promises"
import { reasonOf } from "../../tools/files"
import { InputError } from "../../tools/input-error"
import type { PluggedBoard } from "./plugged-board"

/** A client that has just left may not have been seen to go. */
const HANDOVER_MS = 250
/** The emulator may run this far ahead of the clock. Sleeping more often would slow each answer. */
const MAX_LEAD_MS = 20

export type SerialDevice = Pick<PluggedBoard, "setClient" | "write" | "runFor" | "nowMs">

export class SerialServer {
  private readonly server = createServer({ noDelay: true }, (socket) => void this.admit(socket))
  private client: Socket | undefined

  constructor(private readonly device: SerialDevice) {}

  /** Returns the address for --serial. Port 0 takes any that is free. */
  async listen(port: number): Promise<string> {
    await once(this.server.listen(port, "127.0.0.1"), "listening").catch((error: unknown) => {
      throw new InputError(`port ${port}: ${reasonOf(error)}`)
    })
    return `tcp://127.0.0.1:${(this.server.address() as AddressInfo).port}`
  }

  /** Runs no faster than a console would, and never rushes to catch up. */
  async runWhile(goesOn: () => boolean): Promise<void> {
    let dueMs = performance.now()
    while (goesOn()) {
      const startMs = this.device.nowMs()
      this.device.runFor(1)
      dueMs = Math.max(dueMs + this.device.nowMs() - startMs, performance.now() - MAX_LEAD_MS)
      const leadMs = dueMs - performance.now() - MAX_LEAD_MS
      await (leadMs > 0 ? setTimeout(leadMs) : setImmediate())
    }
  }

  close(): void {
    this.server.close()
    this.client?.destroy()
  }

  private async admit(socket: Socket): Promise<void> {
    socket.on("error", () => {})
    if (this.client) await setTimeout(HANDOVER_MS)
    if (this.client || socket.destroyed || !this.server.listening) return void socket.destroy()
    this.client = socket
    const leave = (): void => {
      socket.destroy()
      if (this.client !== socket) return
      this.client = undefined
      this.device.setClient(undefined)
    }
    this.device.setClient({ onData: (bytes) => socket.write(bytes), onGone: leave })
    socket.on("data", (bytes) => this.device.write(bytes)).on("close", leave)
  }
}
