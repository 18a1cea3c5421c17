import * as ds from "@devicescript/core"
import { startIndexedScreen } from "@devicescript/drivers"
import { Image, Palette } from "@devicescript/graphics"
import { Button, Buttons } from "../buttons"
import {
  type Clock,
  type Handheld,
  type Screen,
  SCREEN_HEIGHT_PX,
  SCREEN_WIDTH_PX,
} from "../handheld"
import { openBitmap } from "./images"
import { onPacket } from "./natives"
import { BuzzerSpeaker, OWN_SETTINGS, SettingsStorage } from "./services"

const POLL_INTERVAL_MS = 8
const BUTTONS_CHANGED = 3

/** The port for the DeviceScript simulator, on the standard Jacdac services. */
export async function openSimulator(): Promise<Handheld> {
  const buttons = openGamepad()
  return {
    buttons: buttons,
    speaker: new BuzzerSpeaker(new ds.Buzzer("buzzer")),
    storage: new SettingsStorage(new ds.Settings(OWN_SETTINGS), sleep),
    screen: await openIndexedScreen(),
    clock: openClock(buttons),
    share: share,
  }
}

export async function sleep(ms: number): Promise<void> {
  await ds.sleep(ms)
}

async function share(topic: string, data: Buffer): Promise<void> {
  await ds._twinMessage("ouroboros/" + topic, data)
}

function openGamepad(): Buttons {
  const buttons = new Buttons()
  onPacket(new ds.Gamepad("gamepad"), (packet: ds.Packet | undefined): void => {
    if (!packet || !packet.isEvent || packet.eventCode !== BUTTONS_CHANGED) return
    const down = packet.payload.getAt(0, "u32")
    const bit = (flag: ds.GamepadButtons, button: Button): number => (down & flag ? 1 << button : 0)
    buttons.update(
      bit(ds.GamepadButtons.Up, Button.Up) |
        bit(ds.GamepadButtons.Right, Button.Right) |
        bit(ds.GamepadButtons.Down, Button.Down) |
        bit(ds.GamepadButtons.Left, Button.Left) |
        bit(ds.GamepadButtons.A, Button.A) |
        bit(ds.GamepadButtons.B, Button.B) |
        bit(ds.GamepadButtons.Menu, Button.Pause),
    )
  })
  return buttons
}

async function openIndexedScreen(): Promise<Screen> {
  const canvas = Image.alloc(SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX, 4)
  const palette = new Palette(Buffer.alloc(3 * 16))
  const nothing = async (): Promise<void> => {}
  const service = await startIndexedScreen({
    image: canvas,
    palette: palette,
    init: nothing,
    show: nothing,
  })
  return {
    canvas: canvas,
    openBitmap: openBitmap,
    setPalette: (colors: Buffer): void => palette.buffer.set(colors),
    // The stock dashboard needs only the service's pixels. Our own hosts read the rest too.
    show: async (damage: Buffer, end: number): Promise<void> => {
      await share("palette", palette.buffer)
      await share("damage", damage.slice(0, end))
      await service.show()
    },
  }
}

function openClock(buttons: Buttons): Clock {
  return {
    nowMs: (): number => ds.millis(),
    waitUntil: async (dueMs: number): Promise<number> => {
      while (ds.millis() < dueMs && !buttons.queue)
        await ds.sleep(Math.min(dueMs - ds.millis(), POLL_INTERVAL_MS))
      return ds.millis()
    },
  }
}
