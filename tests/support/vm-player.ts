// Drives the whole program on the VM, through its buttons alone.
import { vmLoaderOnNode } from "../../sim/vm/load-vm"
import { VmHost } from "../../sim/vm/vm-host"
import { buildProgram } from "../../tools/build-program"
import { readManifest } from "../../tools/manifest"
import { buttonsOf } from "./letters"
import { sharedProgram } from "./programs"

export class VmPlayer {
  static async start({ own, target = readManifest().simulator, ...options } = {}) {
    const player = new VmPlayer()
    // A test may edit its own content between two starts.
    const program = own ? buildProgram(target, own) : sharedProgram(target)
    player.host = await VmHost.start(vmLoaderOnNode(), program, {
      onSave: (saved) => (player.saved = saved),
      ...options,
    })
    return player.wait(600)
  }

  get frame() {
    return this.host.frame
  }

  wait(ms) {
    this.host.advance(ms)
    if (this.host.crash) throw new Error(this.host.crash)
    return this
  }

  tap(letters, gapMs = 30) {
    for (const button of buttonsOf(letters)) {
      this.host.tap(button)
      this.wait(gapMs)
    }
    return this
  }
}
