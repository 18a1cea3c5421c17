// Drives the whole program, on Node or on the VM, through its buttons alone.
import { expect } from "vitest"
import { Button } from "../../hal/buttons"
import { Display } from "../../hal/display"
import { MemoryHandheld, MemoryScreen, MemoryStorage } from "../../sim/node/memory-handheld"
import { isOled } from "../../sim/panel/controllers"
import { vmLoaderOnNode } from "../../sim/vm/load-vm"
import { VmHost } from "../../sim/vm/vm-host"
import { castleCartridge } from "../../src/castle/cartridge"
import { openConsole } from "../../src/console/console"
import { CASTLES } from "../../src/generated/castles"
import { FONT } from "../../src/generated/font"
import { MAZES } from "../../src/generated/mazes"
import { SPRITES } from "../../src/generated/snake-assets"
import { snakeCartridge } from "../../src/snake/cartridge"
import { allModes } from "../../src/snake/modes/table"
import { buildProgram } from "../../tools/build-program"
import { readManifest } from "../../tools/manifest"
import { putApple } from "./games"

const BUTTON_OF = {
  U: Button.Up,
  R: Button.Right,
  D: Button.Down,
  L: Button.Left,
  A: Button.A,
  B: Button.B,
  P: Button.Pause,
}

export function sameBytes(a, b) {
  return Buffer.compare(a, b) === 0
}

export function blankDisplay() {
  return new Display(new MemoryScreen(), FONT, SPRITES)
}

/** Adds what a board of that wiring has. Tests read `screen.strength`, and set `charge`. */
function fitLike(handheld, { pins, panel, buzzerPin, battery }) {
  const { screen } = handheld
  screen.dims = pins.backlight !== undefined || isOled(panel.controller)
  screen.strength = 255
  screen.setBrightness = async (strength) => void (screen.strength = strength)
  handheld.hasVolume = buzzerPin !== undefined
  handheld.charge = 1
  handheld.battery = battery && (() => handheld.charge)
}

export class NodePlayer {
  /** Whether each step checks the glass against a full repaint. */
  checksRedraw = true

  static async start({
    storage = new MemoryStorage(),
    mazes = MAZES,
    castles = CASTLES,
    games = undefined,
    like = undefined,
  } = {}) {
    const player = new NodePlayer()
    player.storage = storage
    player.handheld = new MemoryHandheld(storage)
    if (like) fitLike(player.handheld, like)
    player.modes = allModes(mazes)
    player.console = await openConsole(
      player.handheld,
      games ?? [
        (shell) => snakeCartridge(shell, player.modes),
        (shell) => castleCartridge(shell, castles),
      ],
    )
    player.stage = player.console.stage
    return player.wait(1)
  }

  get scene() {
    return this.stage.scene
  }

  /** The scene's heading, or else its class. */
  get place() {
    return this.scene.heading ?? this.scene.constructor.name
  }

  get game() {
    return this.scene.game ?? this.scene.play.game
  }

  /** The record that is stored under this key. */
  record(key) {
    return this.console.games.flatMap(({ records }) => records).find((record) => record.key === key)
  }

  get labels() {
    return Array.from(
      { length: this.scene.itemCount?.() ?? 0 },
      (_, row) => this.scene.itemAt(row).label,
    )
  }

  get frame() {
    return this.handheld.screen.frame()
  }

  async wait(ms) {
    const { clock } = this.handheld
    clock.limitMs = clock.timeMs + ms
    await this.stage.run(clock.limitMs)
    if (this.checksRedraw) this.checkRedraw()
    return this
  }

  /** Changes the game behind the rules' back, and repaints. */
  async cheat(changes, ...apple) {
    Object.assign(apple.length ? putApple(this.game, ...apple) : this.game, changes)
    this.stage.show(this.scene)
    this.stage.tickDueMs = 0
    return this.wait(1)
  }

  /** Holds a button down, or with no letter lets go. */
  async hold(letter) {
    this.handheld.buttons.update(letter ? 1 << BUTTON_OF[letter] : 0)
    return this.wait(1)
  }

  async waitFor(place) {
    for (let waitedMs = 0; this.place !== place && waitedMs < 600_000; waitedMs += 40)
      await this.wait(40)
    expect(this.place).toBe(place)
    return this
  }

  /** Each letter is a tap: U, D, L, R, A or B. */
  async tap(letters) {
    for (const letter of letters) {
      this.handheld.buttons.update(1 << BUTTON_OF[letter])
      this.handheld.buttons.update(0)
      await this.wait(1)
    }
    return this
  }

  /** Chooses the row with that label, or else the first that starts with it. */
  async choose(label) {
    const { labels } = this
    const row = labels.includes(label)
      ? labels.indexOf(label)
      : labels.findIndex((other) => other.startsWith(label))
    expect(row, `${label} among ${labels}`).not.toBe(-1)
    return this.tap(`${"D".repeat((row - this.scene.cursor + labels.length) % labels.length)}A`)
  }

  /** The texts that the scene draws. */
  texts() {
    const { display } = this.stage
    const texts = []
    display.text = (text, x, y, ink) => {
      if (y >= 0) texts.push(text)
      return Display.prototype.text.call(display, text, x, y, ink)
    }
    this.repaintUnseen()
    delete display.text
    return texts
  }

  checkRedraw() {
    const { canvas } = this.handheld.screen
    canvas.bytes.fill(0xdd)
    this.repaintUnseen()
    if (!sameBytes(canvas.bytes, this.frame.inks))
      throw new Error(`the glass differs from a full repaint of ${this.place}`)
  }

  /** An empty patch adds no damage, so the glass stays as it was. */
  repaintUnseen() {
    this.scene.repaint(0, 0, 0, 0)
  }
}

export class VmPlayer {
  static async start({ own = {}, target = readManifest().simulator, ...options } = {}) {
    const player = new VmPlayer()
    player.host = await VmHost.start(vmLoaderOnNode(), buildProgram(target, own), {
      onSave: (saved) => (player.saved = saved),
      ...options,
    })
    return player.wait(600)
  }

  get frame() {
    return this.host.frame
  }

  wait(ms) {
    this.host.advance(ms)
    if (this.host.crash) throw new Error(this.host.crash)
    return this
  }

  tap(letters, gapMs = 30) {
    for (const letter of letters) {
      this.host.tap(BUTTON_OF[letter])
      this.wait(gapMs)
    }
    return this
  }
}
