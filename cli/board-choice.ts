import { existsSync, statSync } from "node:fs"
import { Option } from "commander"
import {
  type BoardTarget,
  shippedTarget,
  targetOfFile,
  withTestCard,
} from "../tools/boards/board-target"
import { InputError } from "../tools/input-error"
import { readManifest } from "../tools/manifest"
import { suggestionFor } from "../tools/nearest"
import { warn } from "./output"

export function boardOption(): Option {
  return new Option(
    "--board <id|file>",
    "a console from `ouroboros boards`, or your own board's JSON file (default: the manifest's)",
  )
}

export function chooseBoard(
  choice: string | undefined,
  { testCard }: { testCard?: boolean } = {},
): BoardTarget {
  const target = findBoard(choice)
  return testCard ? withTestCard(target) : target
}

/** An id wins over a file of the same name. */
function findBoard(choice: string | undefined): BoardTarget {
  const { boardIds, defaultBoard, boardCodeBudgetBytes } = readManifest()
  const id = (choice ?? defaultBoard).toLowerCase()
  if (choice === undefined || boardIds.includes(id)) return shippedTarget(id, boardCodeBudgetBytes)
  if (!/\.json$|[\\/]/i.test(choice) && !(existsSync(choice) && statSync(choice).isFile()))
    throw new InputError(
      `unknown board ${JSON.stringify(choice)}; ${suggestionFor(choice, boardIds)}`,
    )
  const target = targetOfFile(choice, boardCodeBudgetBytes)
  for (const warning of target.board.warnings) warn(warning)
  return target
}
