// Plays a game with no player. This file runs on Node and on the VM alike, so it keeps to
// DeviceScript's subset, and reads its script through a Storage, a piece at a time.
import { Display } from "../../hal/display"
import { type Handheld, MAX_VALUE_BYTES, type Storage } from "../../hal/handheld"
import { type Archive, unpack } from "../../src/engine/archive"
import { FONT } from "../../src/generated/font"
import { USUAL_PALETTE } from "../../src/generated/inks"
import { SPRITES } from "../../src/generated/snake-assets"
import { loadGame, newGame } from "../../src/snake/game-state"
import type { GameMode } from "../../src/snake/modes/game-mode"
import { type Game, Input, Status } from "../../src/snake/rules/game"
import { Setup } from "../../src/snake/rules/setup"
import { type Recorder, Session } from "../../src/snake/session"
import { Cue, TapePlayer } from "../../src/snake/tape-player"
import type { View } from "../../src/snake/views/view"

/** The VM stops a program that works too long without waiting. */
const TICKS_BETWEEN_RESTS = 4

export class ScriptHeader {
  setup: Setup = new Setup()
  /** Whether the setup' pilot steers, and plays on after the steps. In a replay it is already on tape. */
  pilotIsLive = false
  /** Whether any opponent thinks, and play ends at the first stop. In a replay its turns are on tape. */
  isLiveRound = false
  /** Which of a mode's pilots steers. */
  pilotLevel = 0
  maxMoves = 0
  /** The size of the saved game to start from, or 0 for a new game. */
  startBytes = 0

  describe(archive: Archive): void {
    this.setup.describe(archive)
    this.pilotIsLive = archive.flag(this.pilotIsLive)
    this.isLiveRound = archive.flag(this.isLiveRound)
    this.pilotLevel = archive.count(this.pilotLevel)
    this.maxMoves = archive.count(this.maxMoves)
    this.startBytes = archive.count(this.startBytes)
  }
}

export interface Observer extends Recorder {
  /** Called when the screen is up to date. */
  watch(game: Game): void
}

export async function playScript(
  handheld: Handheld,
  script: Storage,
  modes: GameMode[],
  observer: Observer | undefined,
): Promise<Game> {
  const header = new ScriptHeader()
  unpack(header, await readPiece(script, "header", 0))
  const start = Buffer.alloc(header.startBytes)
  for (let offset = 0; offset < start.length; offset += MAX_VALUE_BYTES) {
    const piece = await readPiece(script, "start", offset)
    start.set(piece, offset)
  }
  const game = start.length ? (loadGame(start, modes) as Game) : newGame(header.setup, modes)
  const player = new ScriptPlayer(handheld, game, modes[game.setup.mode], header, observer)
  await player.show()
  for (let offset = 0; !player.isDone(); offset += MAX_VALUE_BYTES) {
    const steps = await readPiece(script, "steps", offset)
    if (!steps.length) break
    await player.follow(new TapePlayer(game, steps, steps.length))
  }
  while (header.pilotIsLive && !player.isDone()) await player.makeMove()
  await player.show()
  return game
}

async function readPiece(script: Storage, name: string, offset: number): Promise<Buffer> {
  const piece = await script.read(name + offset)
  if (!piece) throw new Error("the host did not send the script")
  return piece
}

class ScriptPlayer {
  private readonly display: Display
  private readonly session: Session
  private readonly view: View

  constructor(
    private readonly handheld: Handheld,
    private readonly game: Game,
    mode: GameMode,
    private readonly header: ScriptHeader,
    private readonly observer: Observer | undefined,
  ) {
    handheld.screen.setPalette(USUAL_PALETTE)
    this.display = new Display(handheld.screen, FONT, SPRITES)
    this.session =
      header.pilotIsLive || header.isLiveRound
        ? mode.sessionOf(game, observer, header.pilotLevel)
        : new Session(game, undefined, observer)
    this.view = mode.viewOf(game, this.display, 0)
    this.view.paint()
  }

  isDone(): boolean {
    const firstEnding = this.header.isLiveRound ? Status.Setback : Status.Over
    return this.game.status >= firstEnding || this.game.moves >= this.header.maxMoves
  }

  async show(): Promise<void> {
    await this.display.flush()
    if (this.observer) this.observer.watch(this.game)
  }

  async follow(tape: TapePlayer): Promise<void> {
    for (let cue = tape.next(); cue !== Cue.End && !this.isDone(); cue = tape.next()) {
      if (cue === Cue.Tick) await this.tick()
      else if (cue === Input.MakeMove) await this.makeMove()
      else if (cue) await this.give(cue)
    }
  }

  async makeMove(): Promise<void> {
    const game = this.game
    const movesBefore = game.moves
    if (game.status === Status.Waiting) this.session.consultPilot()
    while (
      game.status === Status.Playing &&
      (game.moves === movesBefore || game.phase < game.ticksPerMove)
    )
      await this.tick()
    if (this.header.isLiveRound) return
    if (game.status === Status.Setback || game.status === Status.Milestone)
      await this.give(Input.Proceed)
  }

  private async give(input: number): Promise<void> {
    this.session.input(input)
    if (input !== Input.Proceed && input < Input.PausedSeconds) return
    await this.rest()
    this.view.paint()
    await this.show()
  }

  private async tick(): Promise<void> {
    if (this.session.tick()) this.view.update()
    else this.view.updateStatus()
    if (this.observer) await this.show()
    if (this.game.ticks % TICKS_BETWEEN_RESTS === 0) await this.rest()
  }

  private async rest(): Promise<void> {
    const clock = this.handheld.clock
    await clock.waitUntil(clock.nowMs() + 1)
  }
}
