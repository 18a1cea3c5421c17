import { readManifest } from "../../tools/manifest"
import { actionGame } from "./action-game"
import { baseline } from "./baseline"
import { cable } from "./cable"
import { classic } from "./classic"
import { duelOnBoard, rivalsOnNode } from "./duel"
import { optimizer } from "./optimizer"
import { castle, glidingModes, screens } from "./modes"
import { pilotsOnBoard, pilotsOnNode } from "./pilots"
import { leftAlone, oled } from "./power"
import { soak } from "./soak"
import { sweep } from "./sweep"
import { waitsForEdits, waitsForTests } from "./waits"

/** Held to every target, and soaked for longest. */
const MAIN_BOARDS = ["picopad", "sprig"]
/** These time this computer, so each runs alone, after the rest. */
export const NEEDS_EVERY_CORE = ["waits-edits", "waits-tests"]
export const NEEDS_NO_FIRMWARE = ["pilots", "rivals", ...NEEDS_EVERY_CORE]

const onMainBoards = (name, suite) => MAIN_BOARDS.map((id) => [`${name}-${id}`, () => suite(id)])

/** By name. The longest come first, so that the workers finish together. */
export function suitesFor({ "soak-minutes": soakMinutes, heap }) {
  const { boardIds } = readManifest()
  const otherIds = boardIds.filter((id) => !MAIN_BOARDS.includes(id))
  const soakOf = (id, minutes, favoured) => () =>
    soak(id, { minutes: Number(soakMinutes ?? minutes), favoured, showsHeap: heap })
  return Object.fromEntries([
    ...MAIN_BOARDS.map((id) => [`soak-${id}`, soakOf(id, 30, "castle")]),
    ...MAIN_BOARDS.map((id) => [id, () => classic(id)]),
    ["optimizer", optimizer],
    ["baseline", baseline],
    ...onMainBoards("modes", glidingModes),
    ...onMainBoards("screens", screens),
    ["pilots-on-board", pilotsOnBoard],
    ["oled", oled],
    ...["picopad", "pico-retrogaming"].map((id) => [`off-${id}`, () => leftAlone(id)]),
    ["action-game", () => actionGame("picopad", "examples/bricks")],
    ["plain-breakout", () => actionGame("picopad", "tests/bench/breakout")],
    ...onMainBoards("castle", castle),
    ["duel", duelOnBoard],
    ["cable", cable],
    ["pilots", pilotsOnNode],
    ["rivals", rivalsOnNode],
    ["soak-with-80-mazes", soakOf("picopad", 5, "mazes")],
    ...otherIds.map((id) => [`soak-${id}`, soakOf(id, 5, "castle")]),
    ...boardIds.map((id) => [`sweep-${id}`, () => sweep(id)]),
    ["waits-edits", waitsForEdits],
    ["waits-tests", waitsForTests],
  ])
}
