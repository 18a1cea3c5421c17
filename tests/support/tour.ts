// A walk through every screen and mode, by presses and waits alone. Each chapter starts a console
// from its store, and calls `shoot` at each picture worth keeping.
import { MemoryStorage } from "../../sim/node/memory-handheld"
import { CASTLES } from "../../src/generated/castles"
import { solve } from "./castle-solver"
import { releasedSettings } from "./fixtures"
import { ShippedConsole } from "./shipped-console"
import { settingsWith } from "./stored"

const withOptions = (options) => () => settingsWith({ options })

async function crash(player) {
  while (player.place === "PlayScene") await (await player.tap("U")).wait(30)
}

function modeChapter(mode, options = {}) {
  return {
    settings: withOptions({ assist: true, ...options }),
    async walk(player, shoot) {
      await (await player.tap("A")).choose(mode)
      if (mode === "Maze" || mode === "Portals") await player.tap("A")
      shoot("start")
      await (
        await player.tap("R")
      ).wait({ Classic: 40_000, Maze: 3_060, Portals: 3_060 }[mode] ?? 9_060)
      shoot("play")
      await player.tap("B")
      shoot("pause")
      await (await player.tap("B")).wait(500)
      shoot("countdown")
      await player.waitFor("PlayScene")
      if (options.wraps) return
      await crash(player)
      shoot("crash")
    },
  }
}

function duelChapter(options) {
  return {
    settings: withOptions(options),
    async walk(player, shoot) {
      await (await (await player.tap("A")).choose("Duel")).tap("DR")
      shoot("menu")
      await player.choose("Play")
      shoot("start")
      // Round and round, while the rival eats.
      for (let turn = 0; turn < 24; turn++) await (await player.tap("DLUR"[turn % 4])).wait(479)
      shoot("play")
      if (options.safeColors) return
      await player.tap("B")
      shoot("pause")
      await (await player.tap("B")).waitFor("OutcomeScene")
      shoot("round")
      await player.waitFor("PlayScene")
      shoot("next")
      while (player.place !== "Match to Sage") await (await player.tap("U")).wait(900)
      shoot("results")
      await (await (await player.wait(500)).tap("B")).choose("Scores")
      shoot("scores")
    },
  }
}

export const TOUR = {
  menus: {
    settings: () => new Map(),
    async walk(player, shoot) {
      shoot("title")
      await player.wait(15_000)
      shoot("demo")
      await player.tap("AA")
      shoot("main")
      for (const label of ["Maze", "Autopilot", "Scores", "Options", "Help"]) {
        await player.choose(label)
        shoot(label.toLowerCase())
        await player.tap("B")
      }
    },
  },
  classic: modeChapter("Classic"),
  arcade: modeChapter("Arcade"),
  orchard: modeChapter("Orchard"),
  maze: modeChapter("Maze"),
  portals: modeChapter("Portals"),
  duel: duelChapter({}),
  "safe-duel": duelChapter({ safeColors: true }),
  "safe-classic": modeChapter("Classic", { safeColors: true, wraps: true }),
  "safe-arcade": modeChapter("Arcade", { safeColors: true, wraps: true }),
  results: {
    settings: withOptions({ assist: true }),
    async walk(player, shoot) {
      await (await (await (await player.tap("A")).choose("Arcade")).tap("R")).wait(8000)
      await crash(player)
      await (await player.waitFor("New record!")).wait(500)
      shoot("record")
      await (await player.choose("Sign no. 1: AAA")).tap("UAU")
      shoot("initials")
      await (await (await (await player.tap("AA")).wait(500)).choose("Watch again")).wait(3000)
      shoot("replay")
    },
  },
  medal: {
    settings: withOptions({ assist: true }),
    async walk(player, shoot) {
      await (await (await (await player.tap("A")).choose("Maze")).tap("AR")).waitFor("OutcomeScene")
      shoot("cleared")
      await player.tap("A")
      shoot("card")
    },
  },
  stored: {
    settings: releasedSettings,
    async walk(player, shoot) {
      await player.tap("A")
      shoot("main")
      await player.choose("Scores")
      shoot("scores")
      await (await player.tap("B")).choose("Continue Classic")
      shoot("continued")
      await (await player.tap("B")).choose("Restart")
      shoot("restart")
      await (await (await player.tap("B")).choose("Quit")).choose("Maze")
      shoot("levels")
      await (await player.tap("B")).choose("Classic")
      shoot("offer")
    },
  },
  damaged: {
    settings: () => releasedSettings().set("topArcade", Buffer.from("01ff", "hex")),
    walk: async (_, shoot) => shoot("notice"),
  },
  castle: {
    settings: () => new Map(),
    async walk(player, shoot) {
      await (await player.tap("A")).choose("Castle")
      shoot("list")
      await player.tap("A")
      shoot("welcome")
      await player.tap("A")
      const seen = new Set()
      for (const letter of solve(CASTLES.load(0))
        .map(({ presses }) => presses)
        .join("")) {
        const name = (await player.tap(letter)).place.toLowerCase().replace(/\W+/g, "")
        if (seen.has(name)) continue
        seen.add(name)
        shoot(name)
        if (name !== "right") continue
        shoot("inventory", await player.tap("AB"))
        shoot("menu", await player.tap("BA"))
        shoot("map", await player.choose("Map"))
        await player.tap("BB")
      }
    },
  },
}

/** Walks one chapter on Node, and returns its frames by name. */
export async function picturesOf(chapter) {
  const player = await ShippedConsole.start({
    storage: new MemoryStorage(await chapter.settings()),
  })
  const pictures = new Map()
  await chapter.walk(player, (name) => pictures.set(name, player.frame))
  return pictures
}
