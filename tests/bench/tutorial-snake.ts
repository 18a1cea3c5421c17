// The baseline, for the Sprig: the tutorial's design on the stock ST7735 driver. The body is two
// ring lists that each move scans; an apple repaints everything; each frame sends the whole screen.
// It borrows our way of waiting, since a plain sleep would freeze, and so that one probe times both.
import * as ds from "@devicescript/core"
import { ST7735Driver } from "@devicescript/drivers"
import { Image } from "@devicescript/graphics"
import { openButtons } from "../../hal/devicescript/gpio-buttons"
import { waitUntil } from "../../hal/devicescript/clock"
import { openBus, selectPanel } from "../../hal/devicescript/spi-bus"
import type { Board } from "../../hal/devicescript/board"

const START_LENGTH = 4
const WIDTH = 38
const HEIGHT = 30
const CAPACITY = WIDTH * HEIGHT
const PIECE_BYTES = 1024
const MOVES_PER_APPLE = 10

const image = Image.alloc(160, 128, 4)
const driver = new ST7735Driver(image, {
  cs: ds.gpio(20) as ds.OutputPin,
  dc: ds.gpio(22) as ds.OutputPin,
  reset: ds.gpio(26) as ds.OutputPin,
})
const xs = Buffer.alloc(CAPACITY)
const ys = Buffer.alloc(CAPACITY)
let head = 0
let score = 0

function drawCell(x: number, y: number, ink: number): void {
  image.fillRect(4 + 4 * x, 4 + 4 * y, 4, 4, ink)
}

/** Follows a fixed tour, so that it needs no player. */
function advance(): void {
  let x = xs[head]
  let y = ys[head]
  if (x === 0 && y > 0) y--
  else if (y % 2 === 0) {
    if (x === WIDTH - 1) y++
    else x++
  } else if (x === 1 && y < HEIGHT - 1) y++
  else x--
  head = (head + 1) % CAPACITY
  xs[head] = x
  ys[head] = y
}

function bitesItself(): boolean {
  for (let back = 1; back < START_LENGTH; back++) {
    const index = (head - back + CAPACITY) % CAPACITY
    if (xs[index] === xs[head] && ys[index] === ys[head]) return true
  }
  return false
}

function repaint(): void {
  image.fill(14)
  image.drawRect(0, 0, 160, 128, 4)
  for (let back = 0; back < START_LENGTH; back++) {
    const index = (head - back + CAPACITY) % CAPACITY
    drawCell(xs[index], ys[index], 5)
  }
  drawCell(Math.floor(Math.random() * WIDTH), Math.floor(Math.random() * HEIGHT), 7)
}

openButtons({ up: 5, down: 7, left: 6, right: 8, a: 15, b: 14 })
openBus({ bus: { sck: 18, mosi: 19, cs: 20, dc: 22, hz: 20833334 } } as Board)
selectPanel(PIECE_BYTES)
await driver.init()
for (let move = 1; move < START_LENGTH; move++) advance()
repaint()
let dueMs = 0
for (let move = 1; ; move++) {
  dueMs = Math.max(dueMs + 40, ds.millis() + 1)
  await waitUntil(dueMs)
  const tail = (head - START_LENGTH + 1 + CAPACITY) % CAPACITY
  advance()
  if (bitesItself()) throw new Error("the tour crossed itself")
  // The length is held still, so that the figures belong to one length.
  if (move % MOVES_PER_APPLE === 0) {
    score++
    repaint()
  } else {
    drawCell(xs[tail], ys[tail], 14)
    drawCell(xs[head], ys[head], 5)
  }
  image.print(`${score}`, 4, 4, 1)
  selectPanel(PIECE_BYTES)
  await driver.show()
}
