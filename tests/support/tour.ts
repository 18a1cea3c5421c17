// A walk through every screen and mode, by presses and waits alone. Each chapter starts a console
// from its store, and calls `shoot` at each picture worth keeping.
import { MemoryStorage } from "../../sim/node/memory-handheld"
import { Mode } from "../../src/snake/modes/table"
import { Opponent } from "../../src/snake/rules/duel"
import { CASTLES } from "../../src/generated/castles"
import { solve } from "./castle-solver"
import { boardAboutToFill, levelAboutToEnd, matchAboutToBeLost, matchAboutToBeWon } from "./endings"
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
      shoot("versus", await (await player.choose("Play")).wait(700))
      await player.tap("A")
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
      while (player.place !== "DEFEAT") await (await player.tap("U")).wait(300)
      shoot("lost", await player.wait(1000))
      await player.waitFor("Match to Sage")
      shoot("results")
      await (await (await player.wait(500)).tap("B")).choose("Scores")
      shoot("scores")
    },
  }
}

/** Continues a game that is about to end, and sees each of its cards at that many milliseconds. */
function rewardChapter(makeGame, cards, options = {}) {
  return {
    settings: () => settingsWith({ game: makeGame(), options }),
    async walk(player, shoot) {
      await player.tap("AA")
      for (const [name, [headline, ms]] of Object.entries(cards)) {
        shoot(name, await (await player.waitFor(headline)).wait(ms))
        await player.tap("A")
      }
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
        if (label === "Help")
          for (const page of [2, 3]) shoot(`help-${page}`, await player.tap("A"))
        await player.tap("B")
      }
      shoot("main-end")
      await (await player.choose("Duel")).tap("D")
      for (const rival of ["pip", "sage", "fang"])
        shoot(rival, rival === "pip" || (await player.tap("R")))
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
      shoot("crown", await (await player.waitFor("RECORD!")).wait(800))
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
      await (await player.tap("A")).wait(900)
      shoot("card")
    },
  },
  silver: rewardChapter(() => levelAboutToEnd(Mode.Maze, 4, 70), { card: ["SILVER!", 900] }),
  "maze-end": rewardChapter(() => levelAboutToEnd(Mode.Maze, 15, 50), {
    gold: ["GOLD!", 1200],
    ending: ["THE END", 2500],
  }),
  "portals-end": rewardChapter(
    () => levelAboutToEnd(Mode.Portals, 7, 50),
    { gold: ["GOLD!", 900], ending: ["THE END", 600] },
    { safeColors: true },
  ),
  filled: rewardChapter(boardAboutToFill, { card: ["PERFECT!", 2400] }),
  friend: rewardChapter(() => matchAboutToBeLost(Opponent.Friend), { card: ["P2 WINS!", 1000] }),
  fang: rewardChapter(
    () => matchAboutToBeLost(Opponent.Territorial),
    { round: ["OutcomeScene", 1], card: ["DEFEAT", 1000] },
    { safeColors: true },
  ),
  "duel-won": rewardChapter(matchAboutToBeWon, { card: ["YOU WIN!", 1000] }),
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
      const presses = solve(CASTLES.load(0)).map((leg) => leg.presses)
      for (const letter of presses.join("")) {
        const wasAtDoor = player.place === "Keyboard"
        const name = (await player.tap(letter)).place.toLowerCase().replace(/\W+/g, "")
        if (wasAtDoor && name === "walkscene" && !seen.has("door")) {
          seen.add("door")
          shoot("door", await player.wait(150))
        }
        if (seen.has(name)) continue
        seen.add(name)
        shoot(name, name === "escaped" && (await player.wait(1300)))
        if (name !== "keyboard") continue
        shoot("second-page", await player.tap("U"))
        shoot("wrong", await player.tap("LAUUU"))
        shoot("inventory", await player.tap("LA"))
        await player.tap("BB")
        shoot("menu", await player.tap("A"))
        shoot("map", await player.choose("Map"))
        await player.tap(`B${letter}`)
      }
      await (await player.tap("A")).choose("Castle")
      shoot("times")
      await (await player.tap("UAAA")).choose("Map")
      shoot("large-map")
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
