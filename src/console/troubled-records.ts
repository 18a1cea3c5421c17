import { type Action, openMenu, menuItem } from "../engine/menu"
import { type SavedRecord, Trouble } from "../engine/saved-record"
import { reportFailure } from "../engine/saving"
import type { Stage } from "../engine/stage"

/** Tells the player of each record that would not load, and lets them decide. Then goes on. */
export function reviewRecords(
  stage: Stage,
  records: SavedRecord[],
  next: Action,
  index: number = 0,
): void {
  const record = records[index]
  const reviewRest = (): void => reviewRecords(stage, records, next, index + 1)
  if (!record) reportFailure(stage, next)
  else if (record.trouble === Trouble.None || record.trouble === Trouble.Unreachable) reviewRest()
  else {
    const erase = async (): Promise<void> => {
      record.trouble = Trouble.None
      await stage.vault.discard(record)
      reviewRest()
    }
    const cause = record.trouble === Trouble.Newer ? "From a newer version." : "This is damaged."
    const items = [menuItem("Keep it", reviewRest), menuItem("Erase it", erase)]
    openMenu(
      stage,
      record.title,
      [cause, "While it is kept, new", "ones are not saved."],
      items,
      reviewRest,
    )
  }
}
