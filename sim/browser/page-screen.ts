import { Damage, SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../hal/handheld"
import { type Frame, pictureOf, rgbaOf } from "../picture"
import { byId, download, showStatus } from "./elements"

const MAX_SCALE = 9
const SCREENSHOT_SCALE = 8
/** The CSS pixels that the case, and the help below it, take from the window. */
const SURROUND = { landscape: { width: 410, height: 220 }, portrait: { width: 36, height: 390 } }
/** On a phone held sideways, the help goes below the fold. */
const SHORT_WINDOW_PX = 520
const CASE_HEIGHT_PX = 110

export class PageScreen {
  private readonly canvas: HTMLCanvasElement = byId("screen")
  private readonly outlines: HTMLCanvasElement = byId("redraws")
  private frame: Frame | undefined

  constructor() {
    this.fit()
    addEventListener("resize", () => this.fit())
    const toggle = byId<HTMLInputElement>("show-redraws")
    toggle.addEventListener("change", () => {
      this.outlines.hidden = !toggle.checked
      showStatus("")
    })
  }

  show(frame: Frame, damage: Uint8Array): void {
    this.frame = frame
    paint(this.canvas, frame, 1)
    if (!this.outlines.hidden) this.outline(damage)
  }

  saveScreenshot(): void {
    if (!this.frame) return
    const enlarged = document.createElement("canvas")
    enlarged.width = SCREENSHOT_SCALE * SCREEN_WIDTH_PX
    enlarged.height = SCREENSHOT_SCALE * SCREEN_HEIGHT_PX
    paint(enlarged, this.frame, SCREENSHOT_SCALE)
    enlarged.toBlob((png) => png && download("ouroboros.png", png))
  }

  /** Makes each game pixel a whole number of the display's own pixels. */
  private fit(): void {
    const isPortrait = innerHeight >= innerWidth
    const surround = isPortrait ? SURROUND.portrait : SURROUND.landscape
    const surroundHeight =
      !isPortrait && innerHeight < SHORT_WINDOW_PX ? CASE_HEIGHT_PX : surround.height
    const room = Math.min(
      (innerWidth - surround.width) / SCREEN_WIDTH_PX,
      (innerHeight - surroundHeight) / SCREEN_HEIGHT_PX,
      MAX_SCALE,
    )
    const scale = Math.max(2, Math.floor(room * devicePixelRatio))
    this.outlines.width = scale * SCREEN_WIDTH_PX
    this.outlines.height = scale * SCREEN_HEIGHT_PX
    byId("glass").style.width = `${this.outlines.width / devicePixelRatio}px`
    byId("glass").style.height = `${this.outlines.height / devicePixelRatio}px`
  }

  private outline(damage: Uint8Array): void {
    const context = this.outlines.getContext("2d")!
    const scale = this.outlines.width / SCREEN_WIDTH_PX
    context.clearRect(0, 0, this.outlines.width, this.outlines.height)
    context.strokeStyle = "#ff3df2"
    context.lineWidth = 2 * devicePixelRatio
    let pixels = 0
    for (let at = 0; at < damage.length; at += Damage.Bytes) {
      const [x, y, width, height] = damage.subarray(at)
      context.strokeRect(scale * x, scale * y, scale * width, scale * height)
      pixels += width * height
    }
    showStatus(
      `Redrawn in the last frame: ${pixels} of ${SCREEN_WIDTH_PX * SCREEN_HEIGHT_PX} pixels`,
    )
  }
}

function paint(canvas: HTMLCanvasElement, frame: Frame, scale: number): void {
  canvas
    .getContext("2d")!
    .putImageData(new ImageData(rgbaOf(pictureOf(frame), scale), canvas.width), 0, 0)
}
