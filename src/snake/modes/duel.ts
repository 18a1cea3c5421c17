import type { Display } from "../../../hal/display"
import { ValueRecord } from "../../engine/saved-record"
import { DuelGame, Losers, Opponent } from "../rules/duel"
import { showDuelMenu } from "../screens/duel-menu"
import { DuelSession } from "../duel-session"
import { DuelView } from "../views/duel-view"
import { nameOf } from "../opponents"
import { MAX_MATCHES, newStandings, type Standings } from "../saves/standings"
import { Status } from "../rules/game"
import { PilotKind, type Setup } from "../rules/setup"
import type { Recorder, Session } from "../session"
import type { View } from "../views/view"
import { GameMode, type ModeHost } from "./game-mode"

/** Two computers have to think in each of the demo's moves. */
const DEMO_SPEED = 2

export class DuelMode extends GameMode<DuelGame> {
  readonly standings: ValueRecord<Standings> = new ValueRecord(
    "duel",
    "Duel matches",
    1,
    newStandings,
  )

  constructor(id: number) {
    super(id, "Duel", "First to 3 rounds")
    this.demoSpeed = DEMO_SPEED
    this.record = this.standings
  }

  protected override adjust(setup: Setup): void {
    setup.growth = 2
  }

  /** Duel has walls, no assist, and a speed of its own. */
  override overrule(setup: Setup): void {
    setup.wraps = false
    if (setup.pilot === PilotKind.Assist) setup.pilot = PilotKind.None
    setup.speed = this.standings.read().speedAgainst(setup.variant)
  }

  override emptyGame(setup: Setup): DuelGame {
    return new DuelGame(setup)
  }

  override viewOf(game: DuelGame, display: Display): View {
    return new DuelView(game, display)
  }

  override sessionOf(
    game: DuelGame,
    recorder: Recorder | undefined,
    pilotLevel: Opponent = Opponent.Careful,
  ): Session {
    return new DuelSession(game, recorder, pilotLevel)
  }

  override open(host: ModeHost): void {
    const mode = this
    const choice = this.standings.read()
    const play = async (): Promise<void> => {
      await host.stage.vault.saveValue(mode.standings, choice)
      host.start(mode, choice.opponent)
    }
    showDuelMenu(host, choice, play, 0)
  }

  override prompt(game: DuelGame): string {
    if (game.moves) return `Rounds: ${roundsOf(game)}`
    return game.level === Opponent.Friend ? "P1 left, P2 right" : "You are top left"
  }

  override outcome(game: DuelGame): string {
    if (game.losers === Losers.Both) return "A drawn round"
    return game.status < Status.Over ? `Round to ${winnerOf(game)}` : `Match to ${winnerOf(game)}`
  }

  override crashCell(game: DuelGame): number {
    return (game.losers === Losers.Rival ? game.rival : game.snake).target()
  }

  override summary(game: DuelGame): string {
    return `${roundsOf(game)} against ${nameOf(game.level)}`
  }

  override tally(): string[] {
    const lines = ["Matches won"]
    const matchesWon = this.standings.read().matchesWon
    for (let rival = Opponent.Greedy; rival < Opponent.Friend; rival++)
      lines.push(`${nameOf(rival)}: ${matchesWon[rival]}`)
    return lines
  }

  override async reward(game: DuelGame, host: ModeHost): Promise<void> {
    if (game.status !== Status.Won || game.level === Opponent.Friend) return
    const standings = this.standings.read()
    standings.matchesWon[game.level] = Math.min(standings.matchesWon[game.level] + 1, MAX_MATCHES)
    await host.stage.vault.saveValue(this.standings, standings)
  }
}

function roundsOf(game: DuelGame): string {
  return `${game.wins}-${game.rivalWins}`
}

function winnerOf(game: DuelGame): string {
  const isFirst = game.losers === Losers.Rival
  if (game.level === Opponent.Friend) return isFirst ? "P1" : "P2"
  // In the demo, the first snake is a computer too.
  return isFirst ? (game.setup.pilot ? nameOf(Opponent.Careful) : "you") : nameOf(game.level)
}
