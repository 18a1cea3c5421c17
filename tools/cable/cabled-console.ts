// A console on the end of a USB cable, and the jobs that the command and the site do with it.
import { formatLabel, type Label, labelOf, parseLabel } from "../bytecode/label"
import { MAX_PROGRAM_BYTES } from "../image/store"
import { InputError } from "../input-error"
import { hexOf, viewOf } from "../saves/bytes"
import type { Settings } from "../saves/store-index"
import { Device } from "./device"
import { CableError, type Port } from "./port"
import { keysReadAtStart, readRecords } from "./read-records"
import { writesBetween } from "./write-records"

const PROGRAM_NAME = "ouroboros"
const VERSION_OFFSET = 8
const RETURN_WITHIN_MS = 15_000
const LOOK_EVERY_MS = 250
const FORMER_GAMES_LEFT_OUT =
  "A console cannot list its saves, so those of any game of your own that is no longer on it are left out."
const OWN_GAMES_LEFT_OUT =
  "This console is running no game that says what it stores, so the saves of any game of your own may be left out."

/** What the command and the site each supply. */
export interface Computer {
  /** Where a console that has restarted may come back. */
  ports(): Promise<Port[]>
  /** A console with half a program cannot say what it is, so that is noted here, by its id. */
  readNote(deviceId: string): string | undefined
  /** With no text, removes it. It never fails. */
  writeNote(deviceId: string, text?: string): void
}

/** The keys that the console and the built-in games read, as of that release. */
export interface BuiltInKeys {
  release: string
  keys: string[]
}

export interface Backup {
  settings: Settings
  /** Which records may be left out. */
  caveat: string
}

export class CabledConsole {
  /** Empty if it has no program. */
  programName = ""
  /** Undefined for another program, and for one of an earlier release. */
  label: Label | undefined
  /** Whether an update from this computer was cut short. `label` is then that update's. */
  isUnfinished = false

  private device!: Device

  private constructor(
    private readonly computer: Computer,
    private readonly onLogLine: (line: string) => void,
  ) {}

  /** Changes nothing on it. */
  static async connect(
    port: Port,
    computer: Computer,
    onLogLine: (line: string) => void = () => {},
  ): Promise<CabledConsole> {
    const found = new CabledConsole(computer, onLogLine)
    await found.meet(await Device.connect(port, onLogLine))
    return found
  }

  get portName(): string {
    return this.device.link.name
  }

  get isOuroboros(): boolean {
    return this.programName === PROGRAM_NAME
  }

  /** Resolves when the port goes. */
  get gone(): Promise<void> {
    return this.device.link.gone
  }

  /** Keeps the saves, and starts the game again. A stopped one answers `onStopped` much sooner. */
  async update(
    bytecode: Uint8Array,
    onProgress: (fraction: number) => void,
    onStopped?: () => Promise<unknown>,
  ): Promise<void> {
    await this.checkRuntime(bytecode)
    const { device, computer } = this
    const label = labelOf(bytecode)!
    // The store's entry for the program then claims the whole slot, as after an install. A smaller
    // one could later be moved, and an update through the bootloader would miss it.
    const slot = new Uint8Array(MAX_PROGRAM_BYTES).fill(0xff)
    slot.set(bytecode)
    computer.writeNote(device.id, formatLabel(label))
    await device.stop()
    await onStopped?.()
    await device.deploy(slot, onProgress)
    await this.startGame()
    Object.assign(this, { programName: PROGRAM_NAME, label, isUnfinished: false })
    computer.writeNote(device.id)
  }

  /** Restarts the game, unless the program is known to read only the built-in keys. */
  async backUp(builtIn: BuiltInKeys): Promise<Backup> {
    const { keys, caveat } = await this.keysOfGames(builtIn)
    return { settings: await this.read(keys), caveat }
  }

  /** Never disturbs the game. */
  read(keys: string[]): Promise<Settings> {
    return readRecords(this.device, keys)
  }

  /** `setAside` is given the old saves before any is touched, and throws if it cannot keep them. */
  async restore(
    wanted: Settings,
    builtIn: BuiltInKeys,
    setAside: (old: Settings) => void,
  ): Promise<void> {
    const { keys } = await this.keysOfGames(builtIn)
    const { device } = this
    // The game holds its records in memory, and would write them over the new ones.
    await device.stop()
    try {
      const settings = await this.read([...keys, ...wanted.keys()])
      setAside(settings)
      for (const [key, value] of writesBetween(settings, wanted)) {
        await device.writeSetting(key, value)
        if (hexOf(await device.readSetting(key)) !== hexOf(value))
          throw new Error(`${this.portName}: the console's store has no room for "${key}"`)
      }
    } catch (error) {
      if (!(error instanceof CableError)) await this.startGame()
      throw error
    }
    await this.startGame()
  }

  /** Waits for the same console to come back, on whichever port. */
  async reconnect(): Promise<void> {
    const { id, link } = this.device
    await link.close()
    for (const endMs = Date.now() + RETURN_WITHIN_MS; Date.now() < endMs;) {
      await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS))
      for (const port of await this.computer.ports()) {
        const device = await Device.connect(port, this.onLogLine).catch(() => undefined)
        if (device?.id === id) return this.meet(device)
        await device?.link.close()
      }
    }
    throw new CableError(`${link.name}: the console was disconnected`)
  }

  close(): Promise<void> {
    return this.device.link.close()
  }

  private async meet(device: Device): Promise<void> {
    this.device = device
    try {
      const note = this.computer.readNote(device.id)
      const hasProgram = await device.hasProgram()
      this.isUnfinished = note !== undefined && !(hasProgram && (await device.isRunning()))
      // It has since been installed afresh, perhaps for another board.
      if (note !== undefined && !this.isUnfinished) this.computer.writeNote(device.id)
      const [name, version] = this.isUnfinished
        ? [PROGRAM_NAME, note!]
        : hasProgram
          ? await device.nameAndVersion()
          : ["", ""]
      this.programName = name
      this.label = this.isOuroboros ? parseLabel(version) : undefined
    } catch (error) {
      await device.link.close()
      throw error
    }
  }

  private async startGame(): Promise<void> {
    try {
      await this.device.start()
    } catch {
      // The chip restarts for a program whose pins are set up differently.
      await this.reconnect()
      await this.device.start()
    }
  }

  private async checkRuntime(bytecode: Uint8Array): Promise<void> {
    const [has, needs] = [
      await this.device.runtimeVersion(),
      viewOf(bytecode).getUint32(VERSION_OFFSET, true),
    ].map((version) => [version >>> 24, (version >>> 16) & 0xff])
    if (has[0] === needs[0] && has[1] >= needs[1]) return
    throw new InputError(
      `${this.portName}: its firmware is DeviceScript ${has.join(".")}, and the game needs ${needs.join(".")}; only the bootloader's drive can replace that`,
    )
  }

  private async keysOfGames(builtIn: BuiltInKeys): Promise<{ keys: string[]; caveat: string }> {
    const { label, isUnfinished, programName } = this
    const isKnown = label?.release === builtIn.release && !label.ownGames
    const canAsk = !isKnown && !isUnfinished && programName !== ""
    const heard = canAsk ? await keysReadAtStart(this.device) : []
    // One that has crashed may have got only part of the way through its records.
    const hasHeardAll = heard.length > 0 && (await this.device.isRunning())
    const caveat = isKnown || hasHeardAll ? FORMER_GAMES_LEFT_OUT : OWN_GAMES_LEFT_OUT
    return { keys: [...builtIn.keys, ...heard], caveat }
  }
}
