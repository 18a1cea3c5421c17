// The speaker and storage, over Jacdac services. The VM answers more than 50 packets a second,
// and the library answers a slow reply, with a timed sleep that can freeze an RP2040. So this
// file keeps under the limit by itself, and waits only through the port's own `delay`.
import * as ds from "@devicescript/core"
import { FULL_STRENGTH, type Speaker, type Storage } from "../handheld"
import { onPacket } from "./natives"

export type Delay = (ms: number) => Promise<void>

const PACKET_COST_MS = 20
const BURST_MS = 100
const PLAY_TONE = 0x80
const GET_SETTING = 0x80
const SET_SETTING = 0x81
/** Long enough for a service's first announcement, and for erasing a bank of flash. */
const REPLY_TIMEOUT_MS = 1500

let budgetSpentUntilMs = 0

function takePacketBudget(): boolean {
  const nowMs = ds.millis()
  const spentUntilMs = Math.max(budgetSpentUntilMs, nowMs - BURST_MS) + PACKET_COST_MS
  if (spentUntilMs >= nowMs) return false
  budgetSpentUntilMs = spentUntilMs
  return true
}

export function ignorePacket(): void {}

/** Returns whether the command went. */
export async function sendWhenBound(
  role: ds.Role,
  command: number,
  payload: Buffer,
  delay: Delay,
): Promise<boolean> {
  const deadlineMs = ds.millis() + REPLY_TIMEOUT_MS
  while (!role.isBound || !takePacketBudget()) {
    if (ds.millis() > deadlineMs) return false
    await delay(2)
  }
  await role.sendCommand(command, payload)
  return true
}

export const SILENCE: Speaker = { tone: async (): Promise<void> => {} }

export class BuzzerSpeaker implements Speaker {
  volume: number = FULL_STRENGTH
  private readonly command: Buffer = Buffer.alloc(6)

  constructor(private readonly buzzer: ds.Buzzer) {
    onPacket(buzzer, ignorePacket)
  }

  /** Drops the note rather than hold up a frame. */
  async tone(hz: number, durationMs: number): Promise<void> {
    if (!this.buzzer.isBound || !takePacketBudget()) return
    const periodUs = (1000000 / hz) | 0
    this.command.setAt(0, "u16", periodUs)
    // The firmware holds the pin low for this long, and shorter pulses between are quieter.
    this.command.setAt(2, "u16", periodUs - ((periodUs * this.volume) >> 9))
    this.command.setAt(4, "u16", durationMs)
    await this.buzzer.sendCommand(PLAY_TONE, this.command)
  }
}

/** The role name that binds to the device's own settings, and never to another device's. */
export const OWN_SETTINGS = "settings[int:0]"

export class SettingsStorage implements Storage {
  private readonly inbox: { reply?: Buffer } = {}

  constructor(
    private readonly settings: ds.Settings,
    private readonly delay: Delay,
  ) {
    const inbox = this.inbox
    onPacket(settings, (packet: ds.Packet | undefined): void => {
      if (packet && packet.isReport && packet.serviceCommand === GET_SETTING)
        inbox.reply = packet.payload
    })
  }

  async read(key: string): Promise<Buffer | undefined> {
    this.inbox.reply = undefined
    if (!(await sendWhenBound(this.settings, GET_SETTING, Buffer.from(key), this.delay)))
      return undefined
    const deadlineMs = ds.millis() + REPLY_TIMEOUT_MS
    while (ds.millis() < deadlineMs) {
      await this.delay(1)
      // A reply is the key, a zero and the value.
      const reply = this.inbox.reply as Buffer | undefined
      if (reply && reply.slice(0, reply.indexOf(0)).toString() === key)
        return reply.slice(key.length + 1)
    }
    return undefined
  }

  /** The service never says whether it stored a value, so this reads it back. */
  async write(key: string, value: Buffer): Promise<boolean> {
    const payload = Buffer.alloc(key.length + 1 + value.length)
    payload.blitAt(0, key, 0, key.length)
    payload.blitAt(key.length + 1, value, 0, value.length)
    if (!(await sendWhenBound(this.settings, SET_SETTING, payload, this.delay))) return false
    const stored = await this.read(key)
    return !!stored && stored.toString("hex") === value.toString("hex")
  }
}
