// This computer's serial ports, and the emulator's.
import { once } from "node:events"
import { connect } from "node:net"
import type { Duplex } from "node:stream"
import { InvalidArgumentError, Option } from "commander"
import type { SerialPort } from "serialport"
import { BAUD_RATE, busyError, type OpenPort, type Port } from "../../tools/cable/port"
import { type PortListener, USB_PRODUCT_ID, USB_VENDOR_ID } from "../../tools/cable/port"
import { reasonOf } from "../../tools/files"
import { requirePackage } from "../../tools/folders"
import { findDrives } from "../../tools/image/find-drive"
import { InputError, messageOf } from "../../tools/input-error"

const EMULATOR = /^tcp:\/\/(?:127\.0\.0\.1|localhost):(\d+)\/?$/i
const LAST_TCP_PORT = 65_535
const LAST_WRITE_MS = 500

/** The only two questions that are asked about what is plugged into this computer. */
export const attached = {
  drives: (): string[] => findDrives(process.platform),
  serialPorts: async (): ReturnType<typeof SerialPort.list> => serialPortClass().list(),
}

export function serialOption(): Option {
  return new Option(
    "--serial <port>",
    "the console's serial port, or tcp://127.0.0.1:N for the emulator's (default: find it)",
  ).argParser((text: string) => {
    const number = Number(EMULATOR.exec(text)?.[1])
    if ((number > 0 && number <= LAST_TCP_PORT) || (text && !/^tcp:|:\/\//i.test(text))) return text
    throw new InvalidArgumentError("It must be a device, such as COM3, or tcp://127.0.0.1:N.")
  })
}

export function portNamed(name: string): Port {
  const tcpPort = EMULATOR.exec(name)?.[1]
  return {
    name,
    open: (listener) =>
      tcpPort ? openSocket(name, Number(tcpPort), listener) : openSerial(name, listener),
  }
}

/** Those whose USB ids are the firmware's. No other is ever opened. */
export async function firmwarePorts(): Promise<Port[]> {
  const listed = await attached.serialPorts().catch((error: unknown) => {
    if (error instanceof InputError) throw error
    const cause = `the serial ports cannot be listed (${messageOf(error)})`
    throw new InputError(`${cause}; name the console's with --serial`)
  })
  return listed
    .filter(({ vendorId }) => parseInt(vendorId ?? "", 16) === USB_VENDOR_ID)
    .filter(({ productId }) => parseInt(productId ?? "", 16) === USB_PRODUCT_ID)
    .map(({ path }) => portNamed(path))
}

/** The package is native code, and optional. */
function serialPortClass(): typeof SerialPort {
  try {
    return requirePackage("serialport").SerialPort
  } catch (error) {
    const cause = messageOf(error).split("\n")[0]
    throw new InputError(`USB needs the package serialport, which did not load: ${cause}`)
  }
}

/** Opening a port raises DTR, without which the firmware says nothing. */
async function openSerial(path: string, listener: PortListener): Promise<OpenPort> {
  const port = new (serialPortClass())({ path, baudRate: BAUD_RATE })
  await once(port, "open").catch((error: unknown) => {
    throw refusalOf(path, messageOf(error))
  })
  return listenTo(port, listener, (done) => port.close(done))
}

/** serialport gives only the system's words. Windows says "Access denied" of a port that is open. */
function refusalOf(path: string, message: string): InputError {
  if (/lock port|busy|access denied/i.test(message)) return busyError(path)
  const cause = /permission denied|not permitted/i.test(message)
    ? "permission denied; on Linux, join the port's group (sudo usermod -aG dialout $USER) and log in again"
    : /no such file|not found/i.test(message)
      ? "no such port"
      : `cannot be opened as a serial port (${message.replace(/^Error:? /, "")})`
  return new InputError(`${path}: ${cause}`)
}

async function openSocket(name: string, port: number, listener: PortListener): Promise<OpenPort> {
  const socket = connect({ host: "127.0.0.1", port, noDelay: true })
  await once(socket, "connect").catch((error: unknown) => {
    throw new InputError(`${name}: ${reasonOf(error)}; is emulate --serial-listen running?`)
  })
  return listenTo(socket, listener, (done) => (socket.destroy(), done()))
}

function listenTo(
  stream: Duplex,
  { onData, onGone }: PortListener,
  shut: (done: () => void) => void,
): OpenPort {
  let written: Promise<unknown> = Promise.resolve()
  const gone = new Promise((resolve) => stream.on("error", resolve).on("close", resolve))
  void gone.then(onGone)
  stream.on("data", onData)
  return {
    write: (bytes) => (written = new Promise((resolve) => stream.write(bytes, resolve))),
    close: async () => {
      await Promise.race([written, gone, afterLastChance()])
      await new Promise<void>((done) => shut(() => done()))
    },
  }
}

/** A device that has hung takes no more bytes. */
function afterLastChance(): Promise<unknown> {
  return once(AbortSignal.timeout(LAST_WRITE_MS), "abort")
}
