import type { Archive } from "../../engine/archive"
import type { Game } from "./game"
import { type PackedMazes, Plan } from "./packed-mazes"
import { RouteSearch } from "./route-search"

export enum Medal {
  None,
  Bronze,
  Silver,
  Gold,
}

interface Judged extends Game {
  mazes: PackedMazes
  firstMove: number
}

/** Judges the moves of a level against the apples that were dealt. It changes nothing in the game. */
export class Umpire {
  /** The moves that earn gold: the level's own figure, or a quarter more than the shortest routes. */
  par = 0
  /** What the level would earn if it ended now. */
  medal: Medal = Medal.Gold
  /** Whether the route to this apple has yet to be counted. */
  isMeasuring?: boolean
  shortestMoves = 0
  private search?: RouteSearch

  noteNewApple(game: Judged): void {
    this.search = undefined
    this.isMeasuring = !game.setup.pilot
  }

  /** Call before each tick while it is measuring, so that no one frame holds the whole search. */
  measure(game: Judged): void {
    const search = this.search || (this.search = new RouteSearch(game.snake, game.apple))
    if (!search.deepen()) return
    this.shortestMoves += search.moves
    this.settlePar(game)
  }

  /** Silver is for half as many moves again as gold, and the assist earns bronze. */
  judge(game: Judged): void {
    const moves = game.moves - game.firstMove
    if (game.setup.pilot) this.medal = Medal.Bronze
    else if (!this.isMeasuring || !moves)
      this.medal = Medal.Gold - +(moves > this.par) - +(2 * moves > 3 * this.par)
  }

  describeRoutes(archive: Archive, game: Judged): void {
    if (archive.version > 3) {
      while (this.isMeasuring) this.measure(game)
      this.shortestMoves = archive.count(this.shortestMoves)
      this.settlePar(game)
    } else if (archive.reading) {
      // The routes so far are not known, so the player's own count as the shortest.
      this.shortestMoves = game.moves - game.firstMove
      this.noteNewApple(game)
    }
    if (archive.reading) this.judge(game)
  }

  private settlePar(game: Judged): void {
    this.search = this.isMeasuring = undefined
    this.par =
      game.mazes.halfWord(game.level, Plan.Par) || this.shortestMoves + (this.shortestMoves >> 2)
  }
}
