import { recordOf } from "../../tools/saves/record-keys"
import type { Settings } from "../../tools/saves/store-index"
import { MODES } from "../headless/modes"

const SAVED_GAME_KEY = /^(in[A-Z]\w+|snake2?|castle2?)$/

/** What these saves hold, such as "scores in Classic, 1 saved game and options". */
export function summaryOfSaves(settings: Settings): string {
  const keys = new Set([...settings].flatMap(([key, value]) => (value.length ? recordOf(key) : [])))
  // Each key is struck off as it is told of.
  const take = (test: (key: string) => boolean): number =>
    [...keys].filter((key) => test(key) && keys.delete(key)).length
  const counted = (count: number, noun: string): string | false =>
    count > 0 && `${count} ${noun}${count === 1 ? "" : "s"}`
  const scored = MODES.filter(({ scoreboard }) => take((key) => key === scoreboard.key))
  const parts = [
    scored.length > 0 && `scores (${scored.map(({ name }) => name).join(", ")})`,
    counted(
      take((key) => SAVED_GAME_KEY.test(key)),
      "saved game",
    ),
    take((key) => key === "progress") > 0 && "medals",
    take((key) => key === "options" || key === "console") > 0 && "options",
    counted(keys.size, "other record"),
  ].filter((part) => part !== false)
  return parts.length ? new Intl.ListFormat("en-GB").format(parts) : "nothing"
}
