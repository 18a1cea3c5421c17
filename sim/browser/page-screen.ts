import { Damage, SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../hal/handheld"
import { type Frame, pictureOf, rgbaOf } from "../picture"
import { byId, download, showStatus } from "./elements"

const MIN_SCALE = 2
const MAX_SCALE = 9
const FULL_SCREEN_MAX_SCALE = 32
const SCREENSHOT_SCALE = 8
/** In a smaller window, such as a phone's, the help and the tools go below the fold. */
const ROOMY_WINDOW_PX = 520
/** On each side of the case. */
const MARGIN_PX = 8
const ROOMY_MARGIN_PX = 20

export class PageScreen {
  private readonly canvas: HTMLCanvasElement = byId("screen")
  private readonly outlines: HTMLCanvasElement = byId("redraws")
  private frame: Frame | undefined

  constructor() {
    this.fit()
    addEventListener("resize", () => this.fit())
    new MutationObserver(() => this.fit()).observe(byId("notices"), { childList: true })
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

  /** As large as fits, with each game pixel a whole number of the display's own pixels. */
  fit(): void {
    if (!byId("handheld").offsetParent) return
    const { clientWidth, clientHeight } = document.documentElement
    const isRoomy = Math.min(clientWidth, clientHeight) >= ROOMY_WINDOW_PX
    const marginsPx = 2 * (isRoomy ? ROOMY_MARGIN_PX : MARGIN_PX)
    const beside = ["notices", "top", ...(isRoomy ? ["below"] : [])]
    const roomPx = beside.reduce((px, id) => px - byId(id).offsetHeight, clientHeight)
    const fits = ({ offsetWidth, offsetHeight }: HTMLElement): boolean =>
      offsetWidth + marginsPx <= clientWidth && offsetHeight + marginsPx <= roomPx
    const maxScale = document.fullscreenElement ? FULL_SCREEN_MAX_SCALE : MAX_SCALE
    let scale = Math.floor(maxScale * devicePixelRatio)
    for (; ; scale--) {
      byId("glass").style.width = `${(scale * SCREEN_WIDTH_PX) / devicePixelRatio}px`
      byId("glass").style.height = `${(scale * SCREEN_HEIGHT_PX) / devicePixelRatio}px`
      if (scale <= MIN_SCALE * devicePixelRatio || fits(byId("handheld"))) break
    }
    this.outlines.width = scale * SCREEN_WIDTH_PX
    this.outlines.height = scale * SCREEN_HEIGHT_PX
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
