import { readFileSync, rmSync } from "node:fs"
import { join } from "node:path"
import { CabledConsole, type Computer } from "../../tools/cable/cabled-console"
import { CableError, type Port } from "../../tools/cable/port"
import { writeWhole } from "../../tools/files"
import { dataFolder } from "../../tools/folders"
import { InputError } from "../../tools/input-error"
import { orElse } from "../../tools/or-else"
import { firmwarePorts, portNamed } from "./ports"

type OnLogLine = (line: string) => void

/** Nothing stands in the way of a console; there just is none to be seen. */
export class NoConsole extends InputError {}

/** The device that `serial` names, whatever it runs, or else the one console that runs Ouroboros. */
export async function findConsole(
  serial: string | undefined,
  onLogLine?: OnLogLine,
): Promise<CabledConsole> {
  if (serial !== undefined) {
    const port = portNamed(serial)
    return CabledConsole.connect(
      port,
      computerWith(async () => [port]),
      onLogLine,
    )
  }
  const ports = await firmwarePorts().catch((error: Error) => {
    throw new NoConsole(error.message)
  })
  const computer = computerWith(firmwarePorts)
  const devices: CabledConsole[] = []
  const logs = new Map<Port, string[]>(ports.map((port) => [port, []]))
  let chosen: CabledConsole | undefined
  try {
    for (const [port, lines] of logs) {
      const hear: OnLogLine = (line) => (chosen ? onLogLine?.(line) : lines.push(line))
      devices.push(await CabledConsole.connect(port, computer, hear))
    }
    chosen = theOnlyConsole(devices)
    logs.get(ports[devices.indexOf(chosen)])!.forEach((line) => onLogLine?.(line))
    return chosen
  } finally {
    for (const device of devices) if (device !== chosen) await device.close()
  }
}

/** Closes the port afterwards. `ifCutShort` is said if the cable comes out. */
export async function withConsole(
  found: CabledConsole,
  ifCutShort: string,
  job: () => Promise<void>,
): Promise<void> {
  try {
    await job()
  } catch (error) {
    throw error instanceof CableError ? new CableError(`${error.message}. ${ifCutShort}`) : error
  } finally {
    await found.close()
  }
}

function theOnlyConsole(devices: CabledConsole[]): CabledConsole {
  const namesOf = (some: CabledConsole[]): string => some.map((each) => each.portName).join(", ")
  const ours = devices.filter(({ isOuroboros }) => isOuroboros)
  if (ours.length === 1) return ours[0]
  if (ours.length > 1)
    throw new InputError(`several consoles (${namesOf(ours)}); choose one with --serial`)
  throw new NoConsole(
    devices.length
      ? `no console is running Ouroboros; to use the DeviceScript device on ${namesOf(devices)}, name it with --serial`
      : "no running console was found; switch it on, and connect it with a USB cable that carries data",
  )
}

function computerWith(ports: Computer["ports"]): Computer {
  const pathOf = (deviceId: string): string => join(dataFolder(), "unfinished", deviceId)
  return {
    ports,
    readNote: (id) => orElse(() => readFileSync(pathOf(id), "utf8"), undefined),
    // Without the note, an update that is cut short needs --serial and --board to be finished.
    writeNote: (id, text) =>
      orElse(() => (text ? writeWhole(pathOf(id), text) : rmSync(pathOf(id))), undefined),
  }
}
