// Gives a browser's pages a `navigator.serial` whose one port leads to a test's console.

export async function bridgeSerial(context, cable) {
  let [port, arrived, wake] = [undefined, [], () => {}]
  const receive = (item) => (arrived.push(item), wake())
  const methods = {
    open: () => void (arrived = []),
    // As on the firmware, nothing flows until DTR is raised.
    raise: async () => {
      port = await cable.port.open({
        onData: (bytes) => receive([...bytes]),
        onGone: () => receive(null),
      })
    },
    write: (bytes) => port?.write(Uint8Array.from(bytes)),
    read: async () => {
      if (arrived.length === 0) await new Promise((resolve) => (wake = resolve))
      const items = arrived.splice(0)
      return items.includes(null) ? null : items.flat()
    },
    close: async () => (receive(null), await port?.close(), void (port = undefined)),
    isBusy: () => cable.isBusy,
  }
  await context.exposeFunction("callCable", (method, value) => methods[method](value))
  await context.addInitScript(defineSerial)
}

function defineSerial() {
  const call = (...args) => window.callCable(...args)
  const port = {
    async open() {
      if (port.readable) throw new DOMException("The port is already open.", "InvalidStateError")
      if (await call("isBusy"))
        throw new DOMException("Failed to open serial port.", "NetworkError")
      await call("open")
      port.writable = new WritableStream({ write: (bytes) => void call("write", [...bytes]) })
      port.readable = new ReadableStream({
        async pull(controller) {
          const bytes = await call("read")
          if (!bytes) throw new DOMException("The device has been lost.", "NetworkError")
          controller.enqueue(Uint8Array.from(bytes))
        },
      })
    },
    setSignals: async ({ dataTerminalReady }) => dataTerminalReady && call("raise"),
    async close() {
      if (port.readable.locked || port.writable.locked) throw new TypeError("A stream is locked.")
      port.readable = port.writable = null
      await call("close")
    },
  }
  const serial = {
    getPorts: async () => [port],
    async requestPort({ filters: [{ usbVendorId, usbProductId }] }) {
      if (!navigator.userActivation.isActive) throw new DOMException("No gesture.", "SecurityError")
      if (usbVendorId === 0x2e8a && usbProductId === 0x420a) return port
      throw new DOMException("No port selected by the user.", "NotFoundError")
    },
  }
  Object.defineProperty(Navigator.prototype, "serial", { get: () => serial })
}
