// The command, on a computer to which only these tests' consoles are attached.
import { afterEach, beforeEach, onTestFinished, vi } from "vitest"
import { attached } from "../../cli/cable/ports"
import { startConsole } from "./cable"
import { BIN, startProgram } from "./command"
import { scratchFolder } from "./scratch"

export const FIRMWARE_IDS = { vendorId: "2E8A", productId: "420a" }

/** Call it at the top of a file. A test fills the lists that it returns. */
export function useFakeComputer() {
  const computer = { drives: [], ports: [] }
  beforeEach(() => {
    Object.assign(computer, { drives: [], ports: [] })
    vi.stubEnv("XDG_DATA_HOME", scratchFolder())
    vi.spyOn(attached, "drives").mockImplementation(() => computer.drives)
    vi.spyOn(attached, "serialPorts").mockImplementation(async () => computer.ports)
  })
  afterEach(() => void (vi.restoreAllMocks(), vi.unstubAllEnvs()))
  return computer
}

export async function serve(cable) {
  const [address, close] = await cable.listen()
  onTestFinished(close)
  return Object.assign(cable, { address, serial: ["--serial", address] })
}

export const serveConsole = async (kind, choices) => serve(await startConsole(kind, choices))

/** A command that goes on until the test ends. */
export async function startOuroboros(args, ready, options) {
  const running = await startProgram(process.execPath, [BIN, ...args], ready, options)
  onTestFinished(() => running.child.signalCode || running.stop())
  const until = (pattern) =>
    vi.waitFor(
      () => {
        if (!pattern.test(running.output)) throw new Error(`no ${pattern} in:\n${running.output}`)
      },
      { timeout: 200_000 },
    )
  return Object.assign(running, { until })
}
