// Web Serial, which TypeScript's library does not describe, as a port for tools/cable.
import { BAUD_RATE, type OpenPort, type Port, type PortListener } from "../../../tools/cable/port"
import { USB_PRODUCT_ID, USB_VENDOR_ID } from "../../../tools/cable/port"
import { InputError } from "../../../tools/input-error"

interface SerialPort {
  readable: ReadableStream<Uint8Array>
  writable: WritableStream<Uint8Array>
  open(options: { baudRate: number }): Promise<void>
  setSignals(signals: { dataTerminalReady: boolean }): Promise<void>
  close(): Promise<void>
}

interface Serial {
  requestPort(options: { filters: object[] }): Promise<SerialPort>
  getPorts(): Promise<SerialPort[]>
}

const NAME = "USB"
const LAST_WRITE_MS = 500
/** The browser does not say which it is. */
const CANNOT_OPEN =
  "the port is busy or not permitted; close any program or page that has it open, and on Linux, join the group dialout"

const serial = (navigator as { serial?: Serial }).serial
const ignore = (): void => {}

export const hasWebSerial: boolean = serial !== undefined

/** Only in answer to a click. Undefined if the user chooses none. */
export async function choosePort(): Promise<Port | undefined> {
  const filters = [{ usbVendorId: USB_VENDOR_ID, usbProductId: USB_PRODUCT_ID }]
  try {
    return portOf(await serial!.requestPort({ filters }))
  } catch (error) {
    if ((error as DOMException).name === "NotFoundError") return undefined
    throw error
  }
}

/** Those that the user has chosen before, and that are connected. */
export async function permittedPorts(): Promise<Port[]> {
  return (await serial!.getPorts()).map(portOf)
}

function portOf(port: SerialPort): Port {
  return { name: NAME, open: (listener) => open(port, listener) }
}

async function open(port: SerialPort, { onData, onGone }: PortListener): Promise<OpenPort> {
  await port.open({ baudRate: BAUD_RATE }).catch(() => {
    throw new InputError(`${NAME}: ${CANNOT_OPEN}`)
  })
  const [reader, writer] = [port.readable.getReader(), port.writable.getWriter()]
  const read = async (): Promise<void> => {
    for (let next = await reader.read(); !next.done; next = await reader.read()) onData(next.value)
  }
  const reading = read().catch(ignore).then(onGone)
  // Without DTR, the firmware says nothing.
  await port.setSignals({ dataTerminalReady: true }).catch(onGone)
  let written: Promise<void> = Promise.resolve()
  return {
    write: (bytes) => (written = writer.write(bytes).catch(onGone)),
    close: async () => {
      await Promise.race([written, new Promise((resolve) => setTimeout(resolve, LAST_WRITE_MS))])
      await Promise.allSettled([reader.cancel(), writer.abort(), reading])
      reader.releaseLock()
      writer.releaseLock()
      await port.close().catch(ignore)
    },
  }
}
