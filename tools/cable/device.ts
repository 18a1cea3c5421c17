// The services of DeviceScript's stock firmware: its manager of the program, and its settings.
import { InputError } from "../input-error"
import { hexOf } from "../saves/bytes"
import { jacdac, type Packet } from "./jacdac"
import { Link, type Question } from "./link"
import { CableError, type Port } from "./port"

const CONTROL = 0
/** The largest multiple of 32 in a packet. */
const CHUNK_BYTES = 224
/** The firmware's queue holds eight. */
const CHUNKS_IN_FLIGHT = 4
/** The flash chip's datasheet allows 400 ms for each of the program's 27 sectors. */
const ERASE_PATIENCE_MS = 15_000

type Manner = Pick<Question, "patienceMs" | "isAskedOnce">

export class Device {
  readonly id: string
  private readonly manager: number
  private readonly settings: number

  private constructor(
    readonly link: Link,
    announcement: Packet,
  ) {
    this.id = announcement.deviceIdentifier
    this.manager = servicesIn(announcement).indexOf(jacdac.SRV_DEVICE_SCRIPT_MANAGER)
    this.settings = servicesIn(announcement).indexOf(jacdac.SRV_SETTINGS)
  }

  /** Changes nothing on the device. `onLogLine` hears even what it logged before now. */
  static async connect(port: Port, onLogLine: (line: string) => void): Promise<Device> {
    const link = await Link.open(port)
    link.onLogLine = onLogLine
    const ask = (): void => {
      link.broadcast(jacdac.SRV_USB_BRIDGE, jacdac.UsbBridgeCmd.EnablePackets)
      link.broadcast(jacdac.SRV_USB_BRIDGE, jacdac.UsbBridgeCmd.EnableLog)
      link.broadcast(jacdac.SRV_CONTROL, jacdac.ControlCmd.Services)
    }
    const isAnswer = (packet: Packet): boolean =>
      packet.isAnnounce && servicesIn(packet).includes(jacdac.SRV_DEVICE_SCRIPT_MANAGER)
    try {
      const device = new Device(link, await link.answerTo({ ask, isAnswer }))
      // Answers to an earlier client may still be queued. They all come before this one's.
      const nonce = crypto.getRandomValues(new Uint8Array(4))
      await device.tell(CONTROL, jacdac.ControlCmd.Noop, nonce, {}, ask)
      return device
    } catch (error) {
      const cause = link.isGone
        ? "the port closed at once; it may be busy with another program"
        : "the device does not answer; if it is a console, switch it off and on"
      await link.close()
      throw error instanceof CableError ? new InputError(`${port.name}: ${cause}`) : error
    }
  }

  async uptimeMs(): Promise<number> {
    return (await this.get(CONTROL, jacdac.ControlReg.Uptime)).uintData / 1000
  }

  /** As in the header of bytecode. */
  async runtimeVersion(): Promise<number> {
    return (await this.get(this.manager, jacdac.DeviceScriptManagerReg.RuntimeVersion)).uintData
  }

  async hasProgram(): Promise<boolean> {
    return (await this.get(this.manager, jacdac.DeviceScriptManagerReg.ProgramSize)).uintData > 0
  }

  async isRunning(): Promise<boolean> {
    const status = await this.get(this.manager, jacdac.SystemReg.StatusCode)
    return status.uintData === jacdac.SystemStatusCodes.Ready
  }

  /** Those of the last program that was started. */
  async nameAndVersion(): Promise<[name: string, version: string]> {
    const { ProgramName, ProgramVersion } = jacdac.DeviceScriptManagerReg
    const textOf = async (register: number): Promise<string> =>
      new TextDecoder().decode((await this.get(this.manager, register)).data)
    return [await textOf(ProgramName), await textOf(ProgramVersion)]
  }

  /** Until `start`, or the next power-on. */
  async stop(): Promise<void> {
    await this.set(jacdac.DeviceScriptManagerReg.Autostart, 0)
    await this.set(jacdac.DeviceScriptManagerReg.Running, 0)
  }

  /** A program with another pin set-up restarts the chip instead, and the port goes. */
  async start(): Promise<void> {
    await this.set(jacdac.DeviceScriptManagerReg.Autostart, 1)
    // The acknowledgement came before the deed.
    await this.uptimeMs()
  }

  /** Replaces the program, and checks what was stored. Its length must be a multiple of 32. */
  async deploy(program: Uint8Array, onProgress: (fraction: number) => void): Promise<void> {
    const erase = (): Promise<Packet> =>
      this.ask(
        this.manager,
        jacdac.DeviceScriptManagerCmd.DeployBytecode,
        jacdac.jdpack("u32", [program.length]),
        { isAskedOnce: true, patienceMs: ERASE_PATIENCE_MS },
      )
    // After a deploy that was cut short, the firmware still holds its last page, and writes that
    // just after the next erase. It would then panic on meeting those bytes.
    if (!(await this.hasProgram())) await erase()
    const { uintData: pipe } = await erase()
    const count = Math.ceil(program.length / CHUNK_BYTES)
    let next = 0
    const sendChunks = async (): Promise<void> => {
      while (next < count) {
        const index = next++
        const command =
          (pipe << jacdac.PIPE_PORT_SHIFT) |
          (index === count - 1 ? jacdac.PIPE_CLOSE_MASK : 0) |
          (index & jacdac.PIPE_COUNTER_MASK)
        const chunk = program.subarray(index * CHUNK_BYTES).subarray(0, CHUNK_BYTES)
        await this.tell(jacdac.JD_SERVICE_INDEX_PIPE, command, chunk, { isAskedOnce: true })
        onProgress((index + 1) / count)
      }
    }
    await Promise.all(Array.from({ length: CHUNKS_IN_FLIGHT }, sendChunks))
    // The cheaper ProgramHash is worked out before the last page has reached the flash.
    const [stored, sent] = await Promise.all([
      this.get(this.manager, jacdac.DeviceScriptManagerReg.ProgramSha256),
      crypto.subtle.digest("SHA-256", Uint8Array.from(program)),
    ])
    if (hexOf(stored.data) !== hexOf(new Uint8Array(sent)))
      throw new CableError(`${this.link.name}: the program did not arrive whole`)
  }

  /** Empty if there is none. */
  async readSetting(key: string): Promise<Uint8Array> {
    const name = new TextEncoder().encode(`${key}\0`)
    // The game may be reading another at the same time.
    const isOurs = ({ data }: Packet): boolean => name.every((byte, at) => data[at] === byte)
    const reply = await this.ask(this.settings, jacdac.SettingsCmd.Get, name, {}, isOurs)
    return reply.data.slice(name.length)
  }

  /** The firmware never says whether there was room. */
  async writeSetting(key: string, value: Uint8Array): Promise<void> {
    const data = Uint8Array.from([...new TextEncoder().encode(`${key}\0`), ...value])
    await this.tell(this.settings, jacdac.SettingsCmd.Set, data)
  }

  /** Reports each key that the program reads from now on. */
  watchReads(onKey: (key: string) => void): void {
    this.link.onPacket = ({ isCommand, deviceIdentifier, serviceIndex, serviceCommand, data }) => {
      const isToSettings = deviceIdentifier === this.id && serviceIndex === this.settings
      if (isCommand && isToSettings && serviceCommand === jacdac.SettingsCmd.Get)
        onKey(new TextDecoder().decode(data).split("\0")[0])
    }
  }

  private get(service: number, register: number): Promise<Packet> {
    return this.ask(service, jacdac.CMD_GET_REG | register, new Uint8Array())
  }

  private set(register: number, value: number): Promise<Packet> {
    return this.tell(this.manager, jacdac.CMD_SET_REG | register, Uint8Array.of(value))
  }

  /** Waits for the reply, which follows the acknowledgement. */
  private ask(
    service: number,
    command: number,
    data: Uint8Array,
    manner: Manner = {},
    isOurs: (reply: Packet) => boolean = () => true,
  ): Promise<Packet> {
    const { ask, isAnswer: isAcknowledgement } = this.commandOf(service, command, data)
    let isAcknowledged = false
    const isAnswer = (packet: Packet): boolean =>
      (isAcknowledged ||= isAcknowledgement(packet)) &&
      this.isReport(packet, service, command) &&
      isOurs(packet)
    return this.link.answerTo({ ask, isAnswer, ...manner })
  }

  /** Waits for the acknowledgement. */
  private tell(
    service: number,
    command: number,
    data: Uint8Array,
    manner: Manner = {},
    prepare: () => void = () => {},
  ): Promise<Packet> {
    const { ask, isAnswer } = this.commandOf(service, command, data)
    return this.link.answerTo({ ask: () => (prepare(), ask()), isAnswer, ...manner })
  }

  private commandOf(service: number, command: number, data: Uint8Array): Question {
    const packet = Object.assign(jacdac.Packet.from(command, data), {
      deviceIdentifier: this.id,
      serviceIndex: service,
      isCommand: true,
      requiresAck: true,
    })
    let checksum: number
    return {
      ask: () => (checksum = this.link.send(packet)),
      isAnswer: (reply) => this.isReport(reply, jacdac.JD_SERVICE_INDEX_CRC_ACK, checksum),
    }
  }

  private isReport(packet: Packet, service: number, command: number): boolean {
    const isOurs = packet.isReport && packet.deviceIdentifier === this.id
    return isOurs && packet.serviceIndex === service && packet.serviceCommand === command
  }
}

/** Each service's class, by its index. The control service's place holds flags. */
function servicesIn({ data }: Packet): number[] {
  return Array.from({ length: data.length >> 2 }, (_, index) => jacdac.read32(data, 4 * index))
}
