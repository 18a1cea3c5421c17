// Jacdac packets over one open port. jacdac-ts's bus is not used: it gives a packet up after half a
// second, which is less than erasing flash can take, and it polls every device that it meets.
import { encodeFrame, FrameReader } from "./frames"
import { jacdac, loadJacdac, type Packet } from "./jacdac"
import { CableError, type OpenPort, type Port } from "./port"

/** A game that is checking its saves serves USB only afterwards. */
const USUAL_PATIENCE_MS = 5000
/** The firmware drops what it has to send while its queue is full, as it is if nobody was reading. */
const REPEAT_MS = 500
/** serialport can miss an unplugging until its next write, so something harmless is sent this often. */
const HEARTBEAT_MS = 1000

export interface Question {
  ask(): void
  /** Sees each packet that arrives, until it is true. */
  isAnswer(packet: Packet): boolean
  patienceMs?: number
  /** For what must not be done twice. */
  isAskedOnce?: boolean
}

export class Link {
  onLogLine: (line: string) => void = () => {}
  /** Hears every packet, those that the program sends to its own services included. */
  onPacket: (packet: Packet) => void = () => {}
  isGone = false
  readonly gone: Promise<void>

  private port!: OpenPort
  private markGone!: () => void
  /** Each is given every packet, and nothing when the port goes. */
  private readonly waiters = new Set<(packet?: Packet) => void>()

  private constructor(readonly name: string) {
    this.gone = new Promise((resolve) => (this.markGone = resolve))
  }

  static async open(port: Port): Promise<Link> {
    await loadJacdac()
    const link = new Link(port.name)
    const reader = new FrameReader(
      (frame) => jacdac.Packet.fromFrame(frame, 0).forEach((packet) => link.receive(packet)),
      (line) => link.onLogLine(line),
    )
    link.port = await port.open({ onData: (bytes) => reader.read(bytes), onGone: () => link.end() })
    const heartbeat = setInterval(
      () => link.broadcast(jacdac.SRV_USB_BRIDGE, jacdac.UsbBridgeCmd.EnablePackets),
      HEARTBEAT_MS,
    )
    void link.gone.then(() => clearInterval(heartbeat))
    return link
  }

  /** Returns the frame's checksum, by which its acknowledgement is known. */
  send(packet: Packet): number {
    const frame = packet.toBuffer()
    if (!this.isGone) this.port.write(encodeFrame(frame))
    return jacdac.read16(frame, 0)
  }

  /** To every service of that class. */
  broadcast(serviceClass: number, command: number): void {
    const packet = jacdac.Packet.onlyHeader(command)
    const address = [serviceClass, jacdac.JD_DEVICE_IDENTIFIER_BROADCAST_HIGH_MARK]
    packet.deviceIdentifier = jacdac.toHex(jacdac.jdpack("u32 u32", address))
    packet.frameFlags =
      jacdac.JD_FRAME_FLAG_COMMAND | jacdac.JD_FRAME_FLAG_IDENTIFIER_IS_SERVICE_CLASS
    packet.serviceIndex = jacdac.JD_SERVICE_INDEX_BROADCAST
    this.send(packet)
  }

  answerTo({ ask, isAnswer, isAskedOnce, patienceMs }: Question): Promise<Packet> {
    return new Promise((resolve, reject) => {
      let waitedMs = 0
      const finish = (outcome: Packet | Error): void => {
        clearInterval(timer)
        this.waiters.delete(waiter)
        if (outcome instanceof Error) reject(outcome)
        else resolve(outcome)
      }
      const waiter = (packet?: Packet): void => {
        if (!packet) finish(new CableError(`${this.name}: the console was disconnected`))
        else if (isAnswer(packet)) finish(packet)
      }
      // Time in which this process could not run, and so could not read, counts as one turn.
      const timer = setInterval(() => {
        waitedMs += REPEAT_MS
        if (waitedMs >= (patienceMs ?? USUAL_PATIENCE_MS))
          finish(new CableError(`${this.name}: the console stopped answering`))
        else if (!isAskedOnce) ask()
      }, REPEAT_MS)
      this.waiters.add(waiter)
      if (this.isGone) waiter()
      else ask()
    })
  }

  async close(): Promise<void> {
    this.broadcast(jacdac.SRV_USB_BRIDGE, jacdac.UsbBridgeCmd.DisablePackets)
    this.end()
    await this.port.close()
  }

  private receive(packet: Packet): void {
    this.onPacket(packet)
    for (const waiter of [...this.waiters]) waiter(packet)
  }

  private end(): void {
    this.isGone = true
    for (const waiter of [...this.waiters]) waiter()
    this.markGone()
  }
}
