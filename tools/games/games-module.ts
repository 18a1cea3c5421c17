// Chooses the games of an image, by replacing src/games.ts.
import { existsSync } from "node:fs"
import { join } from "node:path"
import { hexLiteral, literal } from "../assets/source-text"
import type { SourceOverrides } from "../compiler/compile"
import { mountedPath } from "../compiler/mounts"
import { followLinks } from "../files"
import { InputError } from "../input-error"
import { suggestionFor } from "../nearest"
import { refreshTypings } from "./console-typings"
import { PLACES_MARK } from "./crash-places"
import { ASSETS_MODULE, checkGameFolder, GAME_MODULE, refreshAssets } from "./own-game"

export const GAMES_MODULE = "src/games.ts"

/**
 * How a crash reaches the screen. The simulator's host reports one itself, and the optimiser adds a
 * cheaper `try` of its own.
 */
export type CrashHandling = "host" | "optimizer" | "source"

/** Where a game's `OpenCartridge` is, as src/games.ts would import it. */
interface CartridgeSource {
  module: string
  exportName: string
  /** For a user's game. */
  folder?: string
}

const BUILT_IN_GAMES = new Map<string, CartridgeSource>([
  ["snake", { module: "./snake/cartridge", exportName: "openSnake" }],
  ["castle", { module: "./castle/cartridge", exportName: "openCastle" }],
])
export const DEFAULT_GAMES: string[] = [...BUILT_IN_GAMES.keys()]

/** Of these values of `--game`, those that are not the name of a built-in game. */
export function gameFolders(games: string[] = []): string[] {
  return games.filter((game) => !BUILT_IN_GAMES.has(game.toLowerCase()))
}

export function gameSources(
  games: string[] = DEFAULT_GAMES,
  crashes: CrashHandling = "host",
): SourceOverrides {
  const cartridges = cartridgesOf(games)
  gameFolders(games).forEach(refreshTypings)
  const assets = cartridges.flatMap(({ folder }) =>
    folder ? [[mountedPath(join(followLinks(folder), ASSETS_MODULE)), refreshAssets(folder)]] : [],
  )
  return { ...Object.fromEntries(assets), [GAMES_MODULE]: gamesModule(cartridges, crashes) }
}

/** The generated module is not the user's, so an error in it is told as one in their game. */
export function blameGame(message: string, games: string[] = DEFAULT_GAMES): string {
  const blamed = message.replace(/^src\/games\.ts:(\d+):.*/gm, (error, line) => {
    const folder = cartridgesOf(games)[Number(line) - 1]?.folder
    if (!folder) return error
    return `${join(folder, GAME_MODULE)}: must export a function openGame(shell: Shell): Cartridge`
  })
  return [...new Set(blamed.split("\n"))].join("\n")
}

/** A game that is named twice is held once. */
function cartridgesOf(games: string[]): CartridgeSource[] {
  const all = games.map((game) => BUILT_IN_GAMES.get(game.toLowerCase()) ?? ownCartridge(game))
  return all.filter(({ module }, at) => all.findIndex((each) => each.module === module) === at)
}

function ownCartridge(folder: string): CartridgeSource {
  if (!existsSync(folder) && !/[\\/]/.test(folder)) {
    const hint = suggestionFor(folder, [...DEFAULT_GAMES, "a game's folder"])
    throw new InputError(`unknown game ${JSON.stringify(folder)}; ${hint}`)
  }
  checkGameFolder(folder)
  const module = `../${mountedPath(join(followLinks(folder), GAME_MODULE))}`.replace(/\.ts$/, "")
  return { module, exportName: "openGame", folder }
}

/** Game n is imported and checked on line n. */
function gamesModule(games: CartridgeSource[], crashes: CrashHandling): string {
  const imports = games.map(
    ({ module, exportName }, at) =>
      `import { ${exportName} as open${at} } from ${literal(module)}; const game${at}: OpenCartridge = open${at}`,
  )
  const hasOwnGame = games.some(({ folder }) => folder)
  const run = `await runConsole(handheld, [${games.map((_, at) => `game${at}`).join(", ")}])`
  const steps = [
    crashes !== "host" && "handheld.attach = prepareForCrash",
    crashes !== "host" && hasOwnGame && `setCrashPlaces(${hexLiteral(PLACES_MARK)})`,
    crashes === "source"
      ? `try { ${run} } catch (error) { try { await showCrash(error as object) } finally { throw error } }`
      : run,
  ]
  // The painter is for a game that reaches `Scene` by some path other than the engine's entry point.
  return `${imports.join("\n")}
import type { Handheld } from "../hal/handheld"
import { runConsole } from "./console/console"
import type { OpenCartridge } from "./engine/cartridge"
${crashes === "host" ? "" : 'import { prepareForCrash, setCrashPlaces, showCrash } from "./engine/crash-screen"'}
${hasOwnGame ? 'import "./engine/painter"' : ""}

export async function runGames(handheld: Handheld): Promise<void> {
  ${steps.filter(Boolean).join("\n  ")}
}
`
}
