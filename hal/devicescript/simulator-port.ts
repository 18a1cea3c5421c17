import * as ds from "@devicescript/core"
// The package's index would bring the start-up code of every other driver.
import { startIndexedScreen } from "@devicescript/drivers/src/indexedscreen"
import { Image, Palette } from "@devicescript/graphics"
import { type Handheld, type Screen, SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../handheld"
import type { LinkedStage } from "../link"
import { openBitmap } from "./images"
import { BuzzerSpeaker, OWN_SETTINGS, SettingsStorage } from "./services"
import { openLink, share } from "./simulator-link"

/** The port for the DeviceScript simulator, on the standard Jacdac services. */
export async function openSimulator(): Promise<Handheld> {
  const link = openLink()
  return {
    buttons: link.buttons,
    secondButtons: link.secondButtons,
    speaker: new BuzzerSpeaker(new ds.Buzzer("buzzer")),
    storage: new SettingsStorage(new ds.Settings(OWN_SETTINGS), sleep),
    screen: await openIndexedScreen(),
    clock: link,
    share: share,
    attach: (stage: LinkedStage): void => {
      link.stage = stage
    },
  }
}

export async function sleep(ms: number): Promise<void> {
  await ds.sleep(ms)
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
