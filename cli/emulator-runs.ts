// The two ways in which `emulate` lets time pass.
import type { EmulatedBoard } from "../sim/emulator/emulated-board"
import type { PluggedBoard } from "../sim/emulator/plugged-board"
import { SerialServer } from "../sim/emulator/serial-server"
import { print, Progress, say } from "./output"

const SLICE_MS = 100
const STOP_SIGNALS = ["SIGINT", "SIGTERM"]

export interface EmulatorRun {
  board(): EmulatedBoard
  /** Returns false if it was stopped first. */
  until(ms: number): Promise<boolean>
  end(): void
  summary(): string
}

/** As fast as it can, and only until a fault. */
export function runAlone(board: EmulatedBoard, endMs: number): EmulatorRun {
  const progress = new Progress("Emulating")
  return {
    board: () => board,
    until: async (ms) => {
      while (Math.round(board.nowMs()) < ms) {
        board.runFor(Math.min(SLICE_MS, ms - board.nowMs()))
        progress.update(board.nowMs() / endMs)
      }
      return true
    },
    end: () => progress.finishIfShown(),
    summary: () => {
      const awakePercent = ((100 * board.awakeMs) / board.nowMs()).toFixed(1)
      return `Emulated ${endMs / 1000} s with no fault: awake ${awakePercent}%, ${board.buzzerEdges} buzzer edges.`
    },
  }
}

/** In real time, with its USB port on loopback. */
export async function runOnCable(plugged: PluggedBoard, port: number): Promise<EmulatorRun> {
  const server = new SerialServer(plugged)
  const address = await server.listen(port)
  let isStopped = false
  const stop = (): void => void (isStopped = true)
  for (const signal of STOP_SIGNALS) process.once(signal, stop)
  print(`Its USB serial port is at ${address}`)
  say("Press Ctrl+C to stop.")
  return {
    board: () => plugged.board,
    until: async (ms) => {
      await server.runWhile(() => !isStopped && plugged.nowMs() < ms)
      return !isStopped
    },
    end: () => {
      server.close()
      for (const signal of STOP_SIGNALS) process.off(signal, stop)
    },
    summary: () => `Emulated ${(plugged.nowMs() / 1000).toFixed(1)} s.`,
  }
}
