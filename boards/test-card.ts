// What `--test-card` shows: a picture in which each fault of a panel or a button is plain to see.
import { Button, type Buttons } from "../hal/buttons"
import { Display } from "../hal/display"
import { type Handheld, SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../hal/handheld"
import { FONT } from "../src/generated/font"

enum CardInk {
  Black,
  White,
  Red,
  Green,
  Blue,
}

/** Red and blue are a little pale, to be bright enough for an OLED. */
const PALETTE = hex`
  000000 ffffff ff4848 00ff00 5878ff 000000 000000 000000
  000000 000000 000000 000000 000000 000000 000000 000000`
/** By Button, from Up. */
const BUTTON_LABELS = "URDLAB"
const KEY_PITCH_PX = 11
const KEY_PX = 9
const FRAME_MS = 20
const BEEP_MS = 80
const START_UP_BEEP_AFTER_MS = 700
const LOWEST_BEEP_HZ = 600
const BEEP_STEP_HZ = 100

export async function runTestCard(handheld: Handheld): Promise<void> {
  const clock = handheld.clock
  const display = new Display(handheld.screen, FONT, Buffer.alloc(0))
  handheld.screen.setPalette(PALETTE)
  paintCard(display)
  let beepDueMs = clock.nowMs() + START_UP_BEEP_AFTER_MS
  const rows = [new KeyRow(display, handheld.buttons, Button.B, 31)]
  if (handheld.secondButtons)
    rows.push(new KeyRow(display, handheld.secondButtons, Button.Left, 42))
  if (handheld.hearSecondButtons) handheld.hearSecondButtons(true)
  for (;;) {
    let pressed = Button.None
    for (const row of rows) pressed = row.update() || pressed
    await display.flush()
    if (pressed || (beepDueMs && clock.nowMs() >= beepDueMs)) {
      beepDueMs = 0
      await handheld.speaker.tone(LOWEST_BEEP_HZ + pressed * BEEP_STEP_HZ, BEEP_MS)
    }
    await clock.waitUntil(clock.nowMs() + FRAME_MS)
  }
}

function paintCard(display: Display): void {
  display.clear(CardInk.Black)
  display.drawRect(0, 0, SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX, CardInk.White)
  paintEnds(display, "Top L", "Top R", 3)
  paintEnds(display, "Low L", "Low R", 55)
  const names = ["Red", "Green", "Blue"]
  for (let index = 0; index < names.length; index++) {
    const left = 3 + 25 * index
    display.fillRect(left, 12, 24, 8, CardInk.Red + index)
    display.text(
      names[index],
      left + 12 - (display.textWidth(names[index]) >> 1),
      22,
      CardInk.White,
    )
  }
}

function paintEnds(display: Display, left: string, right: string, y: number): void {
  display.text(left, 3, y, CardInk.White)
  display.text(right, SCREEN_WIDTH_PX - 3 - display.textWidth(right), y, CardInk.White)
}

/** One player's buttons, each lit while it is down. */
class KeyRow {
  private shownMask = -1

  constructor(
    private readonly display: Display,
    private readonly buttons: Buttons,
    private readonly lastButton: Button,
    private readonly top: number,
  ) {}

  /** Returns the oldest new press, if there is one. */
  update(): Button {
    const downMask = this.buttons.downMask
    for (let button = Button.Up; button <= this.lastButton; button++) {
      if (downMask === this.shownMask) break
      const isDown = (downMask >> button) & 1
      const left = 8 + (button - Button.Up) * KEY_PITCH_PX
      this.display.fillRect(left, this.top, KEY_PX, KEY_PX, isDown ? CardInk.White : CardInk.Black)
      this.display.drawRect(left, this.top, KEY_PX, KEY_PX, CardInk.White)
      const label = BUTTON_LABELS.charAt(button - Button.Up)
      this.display.text(label, left + 3, this.top + 2, isDown ? CardInk.Black : CardInk.White)
    }
    this.shownMask = downMask
    return this.buttons.nextPress()
  }
}
