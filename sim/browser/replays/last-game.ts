import { PackedMazes } from "../../../src/snake/rules/packed-mazes"
import { buffersOf } from "../../../tools/bytecode/buffers"
import { orElse } from "../../../tools/or-else"
import { carrying } from "../../replay/carried-mazes"
import { formatReplay, sharedReplay } from "../../replay/replay"
import { keyOfThisPage, readStored, store } from "../page-storage"

const KEY = keyOfThisPage("ouroboros-replay")
/** Stands for a game that outgrew its tape. */
export const TOO_LONG = ""

/** The replay of the last game that a program played. The player's own outlives a reload. */
export class LastGame {
  private heard: string | undefined
  private readonly mazes: PackedMazes | undefined

  /** `levelsBuffer` is where the bytecode has Maze's levels, if it has Snake. */
  constructor(
    bytecode: Uint8Array,
    levelsBuffer: number | undefined,
    private readonly isKept: boolean = true,
  ) {
    if (levelsBuffer !== undefined)
      this.mazes = new PackedMazes(buffersOf(bytecode)[levelsBuffer] as Buffer)
  }

  readonly hear = (topic: string, shared: Map<string, Uint8Array>): void => {
    // The program shares that last, at each pause and each stop.
    if (topic !== "ending" || !this.mazes) return
    const replay = sharedReplay(shared)
    if (typeof replay === "string") this.keep(TOO_LONG)
    else if (replay.ticks > 0) this.keep(formatReplay(carrying(replay, this.mazes)))
  }

  text(): string | undefined {
    return this.heard ?? (this.isKept ? orElse(() => readStored(KEY), undefined) : undefined)
  }

  private keep(text: string): void {
    this.heard = text
    if (!this.isKept) return
    try {
      store(KEY, text)
    } catch {
      // After a reload, an older game must not pass for this one.
      orElse(() => localStorage.removeItem(KEY), undefined)
    }
  }
}
