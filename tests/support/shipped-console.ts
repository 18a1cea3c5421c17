import { expect } from "vitest"
import { MemoryStorage } from "../../sim/node/memory-handheld"
import { TestConsole } from "../../sim/node/test-console"
import { isOled } from "../../sim/panel/controllers"
import { castleCartridge } from "../../src/castle/cartridge"
import { DOUBLE_TAP_MS } from "../../src/engine/stage"
import { CASTLES } from "../../src/generated/castles"
import { MAZES } from "../../src/generated/mazes"
import { snakeCartridge } from "../../src/snake/cartridge"
import { allModes } from "../../src/snake/modes/table"
import { putApple } from "./games"
import { buttonsOf } from "./letters"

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

/** A `TestConsole` that holds the shipped games, with steps that chain. */
export class ShippedConsole extends TestConsole {
  /** Whether each step checks the glass against a full repaint. */
  checksRedraw = true

  static async start({
    storage = new MemoryStorage(),
    mazes = MAZES,
    castles = CASTLES,
    games = undefined,
    like = undefined,
  } = {}) {
    const device = new ShippedConsole(storage)
    if (like) fitLike(device.handheld, like)
    device.modes = allModes(mazes)
    device.console = await device.open(
      games ?? [
        (shell) => snakeCartridge(shell, device.modes),
        (shell) => castleCartridge(shell, castles),
      ],
    )
    return device
  }

  /** The scene's heading, a card's headline, or else its class. */
  get place() {
    return this.scene.heading ?? this.scene.values?.[0] ?? this.scene.constructor.name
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

  async wait(ms) {
    await super.wait(ms)
    return this
  }

  /** Changes the game behind the rules' back, and repaints. */
  async cheat(changes, ...apple) {
    Object.assign(apple.length ? putApple(this.game, ...apple) : this.game, changes)
    this.stage.show(this.scene)
    this.stage.tickDueMs = 0
    return this.wait(1)
  }

  /** Holds buttons down, or with no letters lets go. */
  async hold(letters = "") {
    await super.hold(...buttonsOf(letters))
    return this
  }

  async waitFor(place) {
    for (let waitedMs = 0; this.place !== place && waitedMs < 600_000; waitedMs += 40)
      await this.wait(40)
    expect(this.place).toBe(place)
    return this
  }

  /** Each letter is a tap: U, D, L, R, A or B. */
  async tap(letters) {
    await this.press(...buttonsOf(letters))
    return this
  }

  /** As a host's keyboard would: "\b" is Backspace, and "\n" is Enter. */
  async type(keys) {
    for (const key of keys) {
      expect(this.scene.takesText, this.place).toBe(true)
      this.scene.type(key)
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
    await this.tap(`${"D".repeat((row - this.scene.cursor + labels.length) % labels.length)}A`)
    return label === "Quit" ? this.wait(DOUBLE_TAP_MS) : this
  }

  /** Stricter than for a user's game: the repaint must also cover every pixel. */
  checkRedraw() {
    if (!this.checksRedraw) return
    this.handheld.screen.canvas.bytes.fill(0xdd)
    super.checkRedraw()
  }
}
