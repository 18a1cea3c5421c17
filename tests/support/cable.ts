// Consoles with a USB port, and a cable that can be pulled. Their time passes only while the port is open.
import { setImmediate } from "node:timers/promises"
import { PluggedBoard } from "../../sim/emulator/plugged-board"
import { flashWith } from "../../sim/emulator/flash-image"
import { SerialServer } from "../../sim/emulator/serial-server"
import { buildProgram } from "../../tools/build-program"
import { CabledConsole } from "../../tools/cable/cabled-console"
import { INDEX_BYTES, STORE_OFFSET } from "../../tools/image/store"
import { readManifest } from "../../tools/manifest"
import { readStoreIndex } from "../../tools/saves/store-index"
import { hasFirmware, imageOfBytecode, ProbedBoard, targetOf } from "./emulator"
import { VmDevice } from "./vm-device"

/** Long enough for the title, and for loading every record. */
const START_MS = 3500

export function pluggedBoard(id, flash) {
  const plugged = new PluggedBoard((each) => new ProbedBoard(id, each), flash)
  plugged.settings = () =>
    readStoreIndex(plugged.board.chip.flash.slice(STORE_OFFSET, STORE_OFFSET + INDEX_BYTES))
      .settings
  plugged.runFor(START_MS)
  return plugged
}

/** `target` is a program that runs there, and says that it is a Picopad's. */
export const ON_VM = {
  name: "the WASM VM",
  isMissing: false,
  target: () => ({ ...readManifest().simulator, id: "picopad", isShipped: true }),
  start: VmDevice.start,
}

export const ON_FIRMWARE = {
  name: "the firmware",
  isMissing: !hasFirmware,
  target: () => targetOf("picopad"),
  start: async (bytecode, settings) =>
    pluggedBoard("picopad", flashWith(imageOfBytecode(bytecode, { settings }))),
}

export const KINDS = [ON_VM, ON_FIRMWARE]

/** `changes` are to the target. With no id, it has no label, as in an earlier release. */
export async function startConsole(kind, { own, settings, changes } = {}) {
  const { bytecode } = buildProgram({ ...kind.target(), ...changes }, own)
  return new Cable(await kind.start(bytecode, settings))
}

export class Cable {
  /** Bytes that the console has been sent. */
  sentBytes = 0
  #client
  #pull

  constructor(device) {
    this.device = device
  }

  /** Once `isDue` holds. A console with no battery then loses its power too. */
  pullWhen(isDue, { losesPower = false } = {}) {
    this.#pull = { isDue, losesPower }
  }

  setClient(client) {
    this.#client = client
    const onGone = () => ((this.#client = undefined), client.onGone())
    this.device.setClient(client && { onData: client.onData, onGone })
    if (client) void this.#run(client)
  }

  write(bytes) {
    if (!this.#client) return
    this.sentBytes += bytes.length
    this.device.write(bytes)
  }

  async #run(client) {
    for (await setImmediate(); this.#client === client; await setImmediate()) {
      this.device.runFor(1)
      if (!this.#pull?.isDue()) continue
      const { losesPower } = this.#pull
      this.#pull = undefined
      this.setClient(undefined)
      if (losesPower) await this.device.restart()
      this.device.runFor(losesPower ? START_MS : 100)
      client.onGone()
    }
  }

  /** For tools/cable, with nothing between. */
  port = {
    name: "cable",
    open: async (listener) => {
      this.setClient(listener)
      const close = async () => this.#client === listener && this.setClient(undefined)
      return { write: (bytes) => this.write(bytes), close }
    },
  }

  notes = new Map()

  /** Does a job on it, as the command or the site would. */
  async use(job, onLogLine) {
    const computer = {
      ports: async () => [this.port],
      readNote: (id) => this.notes.get(id),
      writeNote: (id, text) => (text ? this.notes.set(id, text) : this.notes.delete(id)),
    }
    // The server may not yet have seen the command leave.
    while (this.#client) await setImmediate()
    const found = await CabledConsole.connect(this.port, computer, onLogLine)
    try {
      return await job(found)
    } finally {
      await found.close()
    }
  }

  /** For the command. Returns the address, and a function that ends it. */
  async listen() {
    const server = new SerialServer(this)
    return [await server.listen(0), () => (server.close(), this.setClient(undefined))]
  }
}
