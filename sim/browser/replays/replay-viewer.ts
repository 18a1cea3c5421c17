// Shows a replay on the console's screen, at the game's own pace.
import { Button } from "../../../hal/buttons"
import type { GameMode } from "../../../src/snake/modes/game-mode"
import { Status } from "../../../src/snake/rules/game"
import { paintGame } from "../../game-picture"
import { MODES } from "../../headless/modes"
import { modesFor } from "../../replay/carried-mazes"
import { Playback } from "../../replay/playback"
import type { Replay } from "../../replay/replay"
import type { ConsoleParts } from "../../vm/desktop-console"
import type { SceneStatus } from "../../vm/vm-host"
import { byId } from "../elements"
import { playersPalette } from "../page-colors"
import type { Viewer } from "../page-console"

const SPEEDS = [1, 2, 4, 16]
/** On a lost life or a cleared level. */
const LINGER_MS = 1000
const MAX_FRAME_MS = 50
const SKIPS = 10

export class ReplayViewer implements Viewer {
  status: SceneStatus = { takesText: false, steerers: 0, spoken: "" }
  readonly endsAsRecorded: boolean
  private readonly modes: GameMode[]
  private readonly slider: HTMLInputElement = byId("replay-place")
  private playback: Playback
  private isPaused = false
  private speedIndex = 0
  private owedMs = 0
  private lastFrameMs: number | undefined

  constructor(
    private readonly replay: Replay,
    private readonly outputs: ConsoleParts["outputs"],
    private readonly close: () => void,
  ) {
    this.modes = modesFor(replay, MODES)
    this.playback = new Playback(replay, this.modes)
    this.endsAsRecorded = this.playback.endsAsRecorded()
    this.slider.max = String(this.playback.ticks)
    this.slider.oninput = () => this.seek(this.slider.valueAsNumber)
    byId("replay-pause").onclick = () => this.setButton(Button.A, true)
    byId("replay-speed").onclick = () => this.setButton(Button.Up, true)
  }

  seek(ticks: number): void {
    if (ticks < this.playback.ticks || this.playback.isOver)
      this.playback = new Playback(this.replay, this.modes)
    this.playback.runTo(ticks)
    this.owedMs = 0
    this.show()
  }

  runUntil(nowMs: number): void {
    const gapMs = Math.min(nowMs - (this.lastFrameMs ?? nowMs), MAX_FRAME_MS)
    const { playback } = this
    this.lastFrameMs = nowMs
    if (this.isPaused || playback.isOver) return
    this.owedMs += gapMs * SPEEDS[this.speedIndex]
    if (this.owedMs < this.waitMs()) return
    while (!playback.isOver && this.owedMs >= this.waitMs()) {
      this.owedMs -= this.waitMs()
      playback.tick()
    }
    this.show()
  }

  setButton(button: Button, down: boolean): void {
    if (!down) return
    if (button === Button.B) return this.close()
    const skipTicks = Math.ceil(Number(this.slider.max) / SKIPS)
    const turn = button === Button.Up ? 1 : SPEEDS.length - 1
    if (button === Button.Left) this.seek(this.playback.ticks - skipTicks)
    else if (button === Button.Right) this.seek(this.playback.ticks + skipTicks)
    else if (button !== Button.A) this.speedIndex = (this.speedIndex + turn) % SPEEDS.length
    else if (!this.playback.isOver) this.isPaused = !this.isPaused
    else {
      this.isPaused = false
      this.seek(0)
    }
    this.show()
  }

  private waitMs(): number {
    const { status, tickMs } = this.playback.game
    return status === Status.Setback || status === Status.Milestone ? LINGER_MS : tickMs
  }

  private show(): void {
    const { game, ticks, isOver } = this.playback
    const mode = this.modes[game.setup.mode]
    const news = game.status > Status.Playing ? mode.outcome(game) : mode.standing(game)
    const label = isOver ? "END" : this.isPaused ? "PAUSED" : "REPLAY"
    const { frame } = paintGame(game, mode, { label }, playersPalette())
    this.outputs.onFrame?.(frame, new Uint8Array())
    this.status = { ...this.status, spoken: `${mode.name}: ${label}\n${news}` }
    this.outputs.onStatus?.(this.status)
    this.slider.value = String(ticks)
    byId("replay-news").textContent = `${mode.name}: ${news}`
    byId("replay-pause").textContent = isOver ? "Again" : this.isPaused ? "Play" : "Pause"
    byId("replay-speed").textContent = `Speed ${SPEEDS[this.speedIndex]}×`
  }
}
