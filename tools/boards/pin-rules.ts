// Which of an RP2040's pins can do which job.
import { type BoardFile, DIRECTIONS } from "./board-schema"

/** Stops at a key of the file. The cause follows the key's name. */
export type Refuse = (path: (string | number)[], cause: string) => never

interface Job {
  path: (string | number)[]
  pin: number
  /** Where only some pins can do it. */
  limit?: { canDo: (pin: number) => boolean; otherwise: string }
}

const ALL_PINS = [...Array(30).keys()]
export const STATUS_LED = 25
const SUPPLY_SENSE = 29
/** A Pico wires these to its own regulator, LED and supply, and its firmware hides them. */
export const INTERNAL_PINS = [23, 24, STATUS_LED, SUPPLY_SENSE]
const USB_SENSE = 24

export const spiBlockOf = (pin: number): 0 | 1 => ((pin >> 3) & 1) as 0 | 1
export const i2cBlockOf = (pin: number): 0 | 1 => ((pin >> 1) & 1) as 0 | 1
export const pwmSliceOf = (pin: number): number => (pin >> 1) & 7

export enum SpiSignal {
  Receive,
  Select,
  Clock,
  Transmit,
}

export const spiSignalOf = (pin: number): SpiSignal => pin & 3

export function pinsOf(file: BoardFile): number[] {
  return jobsOf(file).map(({ pin }) => pin)
}

export function checkPins(file: BoardFile, refuse: Refuse): void {
  const jobs = jobsOf(file)
  for (const [index, job] of jobs.entries()) {
    const cause = whyUnfit(file, job, job.pin) ?? whyTaken(job, jobs.slice(0, index))
    if (!cause) continue
    const others = jobs.filter((other) => other !== job)
    const fit = ALL_PINS.filter((pin) => !whyUnfit(file, job, pin))
    const free = fit.filter((pin) => !others.some((other) => clash(other, { ...job, pin })))
    const cure = free.length ? `${listOf(free)} would do` : `free ${listOf(fit)} for it`
    refuse(job.path, `is ${job.pin}, ${cause}; ${cure}`)
  }
  const { buttons, stick, battery } = file
  const missing = DIRECTIONS.filter((name) => buttons[name] === undefined)
  if (missing.length && !(stick && missing.length === DIRECTIONS.length))
    refuse(["buttons", missing[0]], 'is missing; give all four directions, or none and a "stick"')
  if (battery && battery.lowVolts >= battery.fullVolts)
    refuse(["battery", "lowVolts"], `must be below "fullVolts", which is ${battery.fullVolts}`)
  if (battery && battery.fullVolts > 3.3 * battery.divider)
    refuse(["battery", "divider"], `leaves over 3.3 V on the pin at ${battery.fullVolts} V`)
}

/** MISO is never read, so it takes no pin from another job, and a wrong one is only warned of. */
export function doubtAboutMiso(file: BoardFile): string | undefined {
  const pin = file.spi?.miso
  // These are how makers' examples say that there is none.
  if (pin === undefined || pin === null || pin === -1) return undefined
  if (typeof pin !== "number") return "must be a GPIO number"
  const limit = spiLimit(SpiSignal.Receive, "MISO", spiBlockOf(file.spi!.sck))
  const job = { path: ["spi", "miso"], pin, limit }
  const cause = whyTaken(job, jobsOf(file)) ?? whyUnfit(file, job, pin)
  return cause && `is ${pin}, ${cause}`
}

/**
 * A board waits on an SPI block even if its panel is on I2C. The firmware wants one pin for that,
 * and an input that is connected to the block's receiver is left as it was.
 */
export function waitingPinOf(file: BoardFile, refuse: Refuse): number {
  const receivers = [USB_SENSE, ...ALL_PINS].filter((pin) => spiSignalOf(pin) === SpiSignal.Receive)
  const taken = pinsOf(file)
  return (
    receivers.find((pin) => !taken.includes(pin)) ??
    refuse(["i2c"], `needs one of ${listOf([...new Set(receivers)])} left unused, for its timing`)
  )
}

function whyUnfit(file: BoardFile, { path, limit }: Job, pin: number): string | undefined {
  if (!ALL_PINS.includes(pin)) return "but the RP2040's GPIO numbers run from 0 to 29"
  const measuresSupply = path[0] === "battery" && pin === SUPPLY_SENSE
  if (file.module === "pico" && INTERNAL_PINS.includes(pin) && !measuresSupply)
    return `which a Pico keeps ${pin === STATUS_LED ? "for its status LED" : "to itself"} (for a board with no Pico, set "module": "bare")`
  return limit && !limit.canDo(pin) ? limit.otherwise : undefined
}

function whyTaken(job: Job, others: Job[]): string | undefined {
  const rival = others.find((other) => clash(other, job))
  return rival && `which is already "${rival.path.join(".")}"`
}

/** A and B may double as two of the second player's directions. */
function clash(one: Job, other: Job): boolean {
  const [first, second] = [one, other].map(({ path }) => path.join(".")).sort()
  return one.pin === other.pin && !(/^buttons\.[ab]$/.test(first) && /^second/.test(second))
}

function jobsOf(file: BoardFile): Job[] {
  const { spi, i2c, buttons, stick, secondButtons, battery, buzzer } = file
  const jobs: Job[] = []
  const add = (path: Job["path"], pin: number | undefined, limit?: Job["limit"]): void =>
    void (pin !== undefined && jobs.push({ path, pin, limit }))
  if (spi) {
    add(["spi", "sck"], spi.sck, spiLimit(SpiSignal.Clock, "SCK", spi.block))
    add(["spi", "mosi"], spi.mosi, spiLimit(SpiSignal.Transmit, "MOSI", spiBlockOf(spi.sck)))
    for (const key of ["dc", "cs", "reset", "backlight"] as const) add(["spi", key], spi[key])
  }
  if (i2c) {
    const block = i2cBlockOf(i2c.sda)
    add(["i2c", "sda"], i2c.sda, { canDo: (pin) => !(pin & 1), otherwise: "which cannot be SDA" })
    add(["i2c", "scl"], i2c.scl, {
      canDo: (pin) => !!(pin & 1) && i2cBlockOf(pin) === block,
      otherwise: `which cannot be SCL of I2C ${block}, where SDA is`,
    })
    add(["i2c", "reset"], i2c.reset)
  }
  const analogue = { canDo: (pin: number) => pin >= 26, otherwise: "which is no analogue input" }
  for (const key of ["x", "y"] as const) add(["stick", key], stick?.[key], analogue)
  add(["battery", "pin"], battery?.pin, analogue)
  for (const key of [...DIRECTIONS, "a", "b"] as const) add(["buttons", key], buttons[key])
  for (const key of DIRECTIONS) add(["secondButtons", key], secondButtons?.[key])
  add(["buzzer"], buzzer)
  for (const key of ["heldHigh", "heldLow"] as const)
    file[key].forEach((pin, index) => add([key, index], pin))
  return jobs
}

function spiLimit(signal: SpiSignal, name: string, block: number | undefined): Job["limit"] {
  return {
    canDo: (pin) => spiSignalOf(pin) === signal && spiBlockOf(pin) === (block ?? spiBlockOf(pin)),
    otherwise: `which cannot be ${name}${block === undefined ? "" : ` of SPI ${block}`}`,
  }
}

/** Such as "0 to 3, 7 or 9". */
function listOf(pins: number[]): string {
  const parts = pins.flatMap((pin) => {
    if (pins.includes(pin - 1) && pins.includes(pin + 1)) return []
    if (pins.includes(pin - 1) && pins.includes(pin - 2)) return []
    let last = pin
    while (pins.includes(last + 1)) last++
    return last > pin + 1 ? `${pin} to ${last}` : `${pin}`
  })
  return parts.length > 1 ? `${parts.slice(0, -1).join(", ")} or ${parts.at(-1)}` : parts[0]
}
