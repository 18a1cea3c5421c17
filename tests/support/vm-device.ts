// The WASM VM behind a stand-in for the firmware's USB bridge. Its manager, its settings and its
// store are the firmware's own code, so the client meets those even where there is no firmware.
import { vmLoaderOnNode } from "../../sim/vm/load-vm"
import { encodeFrame, FrameReader } from "../../tools/cable/frames"
import { loadJacdac } from "../../tools/cable/jacdac"
import { readStoreIndex, writeStoreIndex } from "../../tools/saves/store-index"

const FLASH_BYTES = 512 * 1024
const INDEX_BYTES = FLASH_BYTES / 8
const OVERSIZED_FRAME = 0xff
const ignore = () => {}

/** It has the methods of a `PluggedBoard`. */
export class VmDevice {
  #vm
  #client
  #reader
  #frames = []
  #log = []
  #nowMs = 1
  #flash = new Uint8Array(FLASH_BYTES).fill(0xff)
  #id

  static async start(bytecode, settings = new Map(), id = 1) {
    await loadJacdac()
    const device = new VmDevice()
    device.#id = id
    device.#flash.set(writeStoreIndex(settings, FLASH_BYTES))
    await device.restart()
    if (bytecode) device.#vm.devsDeploy(bytecode)
    device.runFor(2000)
    return device
  }

  async restart() {
    const client = this.#client
    this.setClient(undefined)
    this.#vm = undefined
    client?.onGone()
    const vm = await vmLoaderOnNode()(
      { now: () => this.#nowMs },
      { log: ignore, debug: ignore, warn: ignore, error: ignore },
    )({
      flashSize: FLASH_BYTES,
      sendPacket: (frame) =>
        frame[2] !== OVERSIZED_FRAME && this.#client?.onData(encodeFrame(frame)),
    })
    vm.flashLoad = () => this.#flash
    vm.flashSave = (flash) => (this.#flash = flash.slice())
    vm.dmesg = (line) => this.#log.push(line)
    vm._jd_em_set_device_id_2x_i32(0x1d46a30e, this.#id)
    vm.devsInit()
    this.pointer = vm._malloc(256)
    this.#vm = vm
  }

  nowMs() {
    return this.#nowMs
  }

  settings() {
    return readStoreIndex(this.#flash.subarray(0, INDEX_BYTES)).settings
  }

  setClient(client) {
    this.#client = client
    this.#reader = new FrameReader((frame) => this.#frames.push(frame), ignore)
  }

  write(bytes) {
    this.#reader.read(bytes)
  }

  runFor(durationMs) {
    const vm = this.#vm
    for (const endMs = this.#nowMs + durationMs; vm && this.#nowMs < endMs; this.#nowMs++) {
      for (const frame of this.#frames.splice(0)) {
        vm.HEAPU8.set(frame, this.pointer)
        vm._jd_em_frame_received(this.pointer)
        vm._jd_em_process()
      }
      vm._jd_em_process()
      if (!this.#client) continue
      for (const line of this.#log.splice(0)) this.#client.onData(Buffer.from(`${line}\n`))
    }
  }
}
