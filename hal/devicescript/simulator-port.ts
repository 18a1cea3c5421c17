import * as ds from "@devicescript/core"
import { Image } from "@devicescript/graphics/src/image"
import {
  type Handheld,
  INK_COUNT,
  type Screen,
  SCREEN_HEIGHT_PX,
  SCREEN_WIDTH_PX,
} from "../handheld"
import type { LinkedStage } from "../link"
import { BITS_PER_PIXEL, sendPixels, serveScreen } from "./dashboard-screen"
import { openBitmap } from "./images"
import { BuzzerSpeaker, OWN_SETTINGS, SettingsStorage } from "./services"
import { openLink, share } from "./simulator-link"

/** The port for the DeviceScript simulator, on the standard Jacdac services. */
export async function openSimulator(): Promise<Handheld> {
  const link = openLink()
  link.handheld = {
    buttons: link.buttons,
    secondButtons: link.secondButtons,
    hearSecondButtons: (isWanted: boolean): void => link.hearSecondButtons(isWanted),
    speaker: new BuzzerSpeaker(new ds.Buzzer("buzzer")),
    storage: new SettingsStorage(new ds.Settings(OWN_SETTINGS), sleep),
    screen: openScreen(),
    clock: link,
    share: share,
    attach: (stage: LinkedStage): void => {
      link.stage = stage
    },
  }
  return link.handheld
}

export async function sleep(ms: number): Promise<void> {
  await ds.sleep(ms)
}

function openScreen(): Screen {
  const canvas = Image.alloc(SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX, BITS_PER_PIXEL)
  const palette = Buffer.alloc(3 * INK_COUNT)
  serveScreen(palette)
  return {
    canvas: canvas,
    openBitmap: openBitmap,
    setPalette: (colors: Buffer): void => palette.blitAt(0, colors, 0, colors.length),
    // The stock dashboard needs only the pixels. Our own hosts read the rest too.
    show: async (damage: Buffer, end: number): Promise<void> => {
      await share("palette", palette)
      await share("damage", damage.slice(0, end))
      await sendPixels(canvas.buffer)
    },
  }
}
