import { version } from "../package.json"
import { castlesOf, generatedSources, loadLevels, type OwnContent } from "./assets/content"
import { withLevels } from "./assets/level-modules"
import { withLabel } from "./bytecode/label"
import { digestOf, ownCastlesIn, ownMazesIn } from "./bytecode/own-levels"
import { compileCached, optimizeCached } from "./compiler/cache"
import { checkCodeSize, MAX_CODE_BYTES } from "./compiler/code-size"
import { type Compiled, CompileError, type Program } from "./compiler/compile"
import { shownPath } from "./compiler/mounts"
import { readText } from "./files"
import { PROJECT_ROOT } from "./folders"
import { withPlaces } from "./games/crash-places"
import { blameGame, gameFolders, GAMES_MODULE, gameSources } from "./games/games-module"
import type { Target } from "./manifest"

export interface BuildChoices extends OwnContent {
  /** Built-in games by name, and the user's by folder. */
  game?: string[]
  /** On unless false. */
  optimize?: boolean
}

const ONLY_PART_FITS =
  "without the optimiser only Snake's first four modes fit, so the rest is left out; --game castle builds the castle"

const CANNOT_FOLLOW =
  "the optimiser cannot follow this use of a prototype or constructor, so the program is larger and slower"

const TOO_INVOLVED =
  "too many kinds of value meet in this program for the optimiser to follow them all, so it is larger and slower"

type Report = (line: string) => void

/** Compiles an entry point with today's assets and the user's content. `report` hears of warnings and progress. */
export function buildProgram(
  target: Target,
  choices: BuildChoices = {},
  report: Report = () => {},
): Program {
  const levels = loadLevels(choices, (warning) => report(`warning: ${warning}`))
  let plain = compilePlain(target, choices, report)
  for (const [file, line, cause] of plain.warnings)
    report(`warning: ${shownPath(file)}:${line}: ${cause}`)
  const wantsOnlySnake = choices.game ? choices.game.join() === "snake" : !castlesOf(choices).length
  if (choices.optimize === false && wantsOnlySnake && plain.codeBytes > MAX_CODE_BYTES) {
    report(`warning: ${ONLY_PART_FITS}`)
    const onDisk = { [GAMES_MODULE]: readText(PROJECT_ROOT + GAMES_MODULE) }
    plain = compilePlain(
      { ...target, sources: { ...(target.soloSources ?? target.sources), ...onDisk } },
      choices,
    )
  }
  // The built-in games never read a function's name, and a console needs that flash for levels.
  const keepsNames = !target.id || gameFolders(choices.game).length > 0
  const program = choices.optimize === false ? plain : optimizeCached(plain, keepsNames)
  if (program.obstacle) {
    const [file, line] = program.obstacle
    report(`warning: ${shownPath(program.lines.files[file])}:${line}: ${CANNOT_FOLLOW}`)
  }
  if (program.isTooInvolved) report(`warning: ${TOO_INVOLVED}`)
  // The simulator's budget is for the built-in games. A user's own may fill its VM.
  const mayFillVm = target.id === undefined && gameFolders(choices.game).length > 0
  checkCodeSize(program, plain, mayFillVm ? MAX_CODE_BYTES : target.codeBudgetBytes)
  const { bytecode, codeBytes, lines } = program
  const files = lines.files.map(shownPath)
  const built = { ...withLevels(bytecode, levels), codeBytes, lines: { ...lines, files } }
  if (target.id === undefined) return built
  const labelled = withLabel(withPlaces(built.bytecode, lines), {
    release: version,
    board: target.id,
    isShipped: Boolean(target.isShipped),
    code: digestOf(bytecode),
    ownGames: new Set(gameFolders(choices.game)).size,
    mazes: ownMazesIn(levels.mazes[0]),
    castles: ownCastlesIn(levels.castles, castlesOf(choices).length),
  })
  return { ...built, bytecode: Buffer.from(labelled) }
}

/** The compiler's own output, however large, and with no levels in it. */
export function compilePlain(
  target: Target,
  choices: BuildChoices = {},
  report: Report = () => {},
): Compiled {
  const crashes = choices.optimize === false ? "source" : "optimizer"
  const sources = {
    ...gameSources(choices.game, target.id === undefined ? "host" : crashes),
    ...generatedSources(),
    ...target.sources,
  }
  try {
    return compileCached(target.entry, sources, () => report(`Compiling ${target.entry}...`))
  } catch (error) {
    if (!(error instanceof CompileError)) throw error
    throw new CompileError(blameGame(error.message, choices.game))
  }
}
