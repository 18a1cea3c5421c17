// Parsers and options that several subcommands share.
import { type Command, InvalidArgumentError, Option } from "commander"
import { MAX_OWN_CASTLES } from "../tools/castle/pack-castles"
import type { CastlePlace } from "../tools/castle/read-castle"
import type { BuildChoices } from "../tools/build-program"
import { InputError } from "../tools/input-error"
import { suggestionFor } from "../tools/nearest"

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^-?\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text)
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`)
  }
}

/** Returns the index of `text` among `names`, or refuses it and suggests the nearest. */
export function choose(noun: string, text: string, names: readonly string[]): number {
  const index = names.indexOf(text.toLowerCase())
  if (index >= 0) return index
  throw new InputError(`unknown ${noun} ${JSON.stringify(text)}; ${suggestionFor(text, names)}`)
}

export function firmwareOption(): Option {
  return new Option(
    "--firmware <file>",
    "DeviceScript's devicescript-rp2040-pico.uf2 (default: download it)",
  )
}

export function mazesOption(): Option {
  return new Option(
    "--mazes <dir>",
    "add the mazes in this folder, or this one file, after the campaign",
  )
}

export function setOption(): Option {
  return new Option("-s, --set <n>", "which numbered set of the castle's files to read").argParser(
    wholeNumber(0, 999_999),
  )
}

export function noOptimizeOption(): Option {
  return new Option("--no-optimize", "use the compiler's bytecode as it is: larger, and slower")
}

/** A --set belongs to the --castle before it; one that comes first, to all of them. */
export function withContentOptions(command: Command): Command {
  let setOfAll: number | undefined
  const castles: CastlePlace[] = []
  const addCastle = (folder: string): CastlePlace[] => {
    if (castles.push({ folder }) <= MAX_OWN_CASTLES) return castles
    throw new InvalidArgumentError(`The limit is ${MAX_OWN_CASTLES} castles.`)
  }
  return command
    .addOption(gameOption())
    .addOption(mazesOption())
    .option("--castle <dir>", "add the castle in this folder; may be repeated", addCastle)
    .addOption(setOption())
    .addOption(noOptimizeOption())
    .on("option:set", () => {
      if (castles.length > 0) castles[castles.length - 1].set = command.opts().set
      else setOfAll = command.opts().set
    })
    .hook("preAction", () => {
      if (setOfAll !== undefined && !castles.length) throw new InputError("--set needs --castle")
      command.setOptionValue("set", setOfAll)
      checkContentHasItsGame(command.opts())
    })
}

export function gameOption(): Option {
  return new Option(
    "--game <snake|castle|dir>",
    "hold this game, built in or your own; may be repeated (default: snake and castle)",
  ).argParser((game: string, games: string[] = []) => [...games, game])
}

export function checkContentHasItsGame({ game, mazes, castle }: BuildChoices): void {
  const lacks = (name: string): boolean => !!game?.every((each) => each.toLowerCase() !== name)
  if (mazes?.length && lacks("snake")) throw new InputError("--mazes needs --game snake too")
  if (castle?.length && lacks("castle")) throw new InputError("--castle needs --game castle too")
}

export function withExamples(command: Command, ...examples: string[]): Command {
  return command.addHelpText(
    "after",
    `\nExamples:\n${examples.map((example) => `  ouroboros ${example}`).join("\n")}`,
  )
}
