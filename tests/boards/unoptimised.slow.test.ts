// Plain code leaves the heap almost full, so a repaint must ask it for very little.
import { expect, it } from "vitest"
import { boardThroughScreens, CROWDED_GAMES } from "../bench/modes"
import { hasFirmware } from "../support/emulator"

it.skipIf(!hasFirmware).each(Object.keys(CROWDED_GAMES))(
  "without the optimiser, a board pauses, ends and replays %s",
  async (name) => {
    // Running out of memory is a panic, which rejects.
    const run = boardThroughScreens("picopad", CROWDED_GAMES[name](), { optimize: false })
    await expect(run).resolves.toBeDefined()
  },
)
