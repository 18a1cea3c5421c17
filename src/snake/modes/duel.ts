import type { Display } from "../../../hal/display"
import { playCard } from "../../engine/card-scene"
import type { Action } from "../../engine/menu"
import { Glyph } from "../../generated/font"
import { MATCH, Match } from "../../generated/snake-cards"
import { DuelGame, Losers, Opponent } from "../rules/duel"
import { showDuelMenu } from "../screens/duel-menu"
import { DuelSession } from "../duel-session"
import { DuelView } from "../views/duel-view"
import { nameOf } from "../opponents"
import { newStandings, type Standings, STANDINGS_VERSION } from "../saves/standings"
import { Status } from "../rules/game"
import { PilotKind, type Setup } from "../rules/setup"
import { MatchesWon } from "../scoreboards/matches-won"
import type { Recorder, Session } from "../session"
import type { View } from "../views/view"
import { GameMode, type ModeHost } from "./game-mode"

/** Two computers have to think in each of the demo's moves. */
const DEMO_SPEED = 2

export class DuelMode extends GameMode<DuelGame> {
  constructor(id: number) {
    super(
      id,
      "Duel",
      Glyph.Duel,
      "First to 3 rounds",
      new MatchesWon("duel", "Duel scores", STANDINGS_VERSION, newStandings),
    )
    this.demoSpeed = DEMO_SPEED
    this.growth = 2
  }

  /** Duel has walls, no assist, and a speed of its own. */
  override overrule(setup: Setup): void {
    setup.wraps = false
    if (setup.pilot === PilotKind.Assist) setup.pilot = PilotKind.None
    setup.speed = this.standings().speedAgainst(setup.variant)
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
    const choice = this.standings()
    const play = async (): Promise<void> => {
      await host.stage.vault.saveValue(mode.scoreboard, choice)
      showFaces(host, choice.opponent, Match.Before, "VERSUS", "", (): void =>
        host.start(mode, choice.opponent),
      )
    }
    showDuelMenu(host, choice, play, 0)
  }

  override prompt(game: DuelGame): string {
    if (game.moves) return `Rounds: ${roundsOf(game)}`
    return game.opponent() === Opponent.Friend ? "P1   steer   P2" : "You are top left"
  }

  /** @devsWhenUsed */
  override standing(game: DuelGame): string {
    return `Lengths ${game.snake.length} and ${game.rival.length}. Rounds ${this.summary(game)}`
  }

  override outcome(game: DuelGame): string {
    if (game.losers === Losers.Both) return "A drawn round"
    return game.status < Status.Over ? `Round to ${winnerOf(game)}` : `Match to ${winnerOf(game)}`
  }

  override debrief(game: DuelGame, host: ModeHost, next: Action): void {
    if (game.status < Status.Over) return next()
    const isWon = game.status === Status.Won
    let scene = isWon ? Match.FirstWins : Match.SecondWins
    let headline = isWon ? "YOU WIN!" : "DEFEAT"
    if (game.opponent() === Opponent.Friend) headline = winnerOf(game) + " WINS!"
    else if (!isWon) scene |= Match.Sad
    showFaces(host, game.opponent(), scene, headline, roundsOf(game), next)
  }

  override summary(game: DuelGame): string {
    if (game.opponent() === Opponent.Friend) return `P1  ${roundsOf(game)}  P2`
    return `${roundsOf(game)} against ${nameOf(game.opponent())}`
  }

  override verdict(game: DuelGame): string[] {
    return [this.outcome(game), this.summary(game)]
  }

  private standings(): Standings {
    return this.scoreboard.read() as Standings
  }
}

function showFaces(
  host: ModeHost,
  opponent: Opponent,
  scene: Match,
  headline: string,
  rounds: string,
  next: Action,
): void {
  const isFriend = opponent === Opponent.Friend
  const values = [headline, isFriend ? "P1" : "You", isFriend ? "P2" : nameOf(opponent), rounds]
  playCard(host.stage, MATCH, scene | (Match.Pip << opponent), values, next)
}

function roundsOf(game: DuelGame): string {
  return `${game.wins}-${game.rivalWins}`
}

function winnerOf(game: DuelGame): string {
  const isFirst = game.losers === Losers.Rival
  if (game.opponent() === Opponent.Friend) return isFirst ? "P1" : "P2"
  // In the demo, the first snake is a computer too.
  return isFirst ? (game.setup.pilot ? nameOf(Opponent.Careful) : "you") : nameOf(game.opponent())
}
