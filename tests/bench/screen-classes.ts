// Which screens a board has shown. Each is a class that descends from Scene, and it has been shown
// if the board has run one of its lines.
import { readFileSync } from "node:fs"
import { PROJECT_ROOT } from "../../tools/folders"

function classesIn(file) {
  const source = readFileSync(PROJECT_ROOT + file, "utf8")
  const lineAt = (index) => source.slice(0, index).split("\n").length
  const declarations = /^(?:export )?(?:abstract )?class (\w+)\S* extends (\w+)[^]*?^}/gm
  return [...source.matchAll(declarations)].map(({ 0: text, 1: name, 2: parent, index }) => ({
    name,
    parent,
    holds: (otherFile, line) =>
      otherFile === file && line >= lineAt(index) && line <= lineAt(index + text.length),
  }))
}

/** `lines` is the program's table of source lines, and `addresses` are those that it has run. */
export function screensByVisit(lines, addresses) {
  const placeOf = ([, file, line]) => [lines.files[file], line]
  const compiled = lines.rows.map(placeOf)
  const run = [...addresses].map((address) =>
    placeOf(lines.rows.findLast(([start]) => start < address)),
  )
  const classes = lines.files
    .filter((file) => /^src\/(?!generated|games)/.test(file))
    .flatMap(classesIn)
  const isScreen = ({ parent }) =>
    parent === "Scene" || classes.some((other) => other.name === parent && isScreen(other))
  const isAmong = (places, screen) => places.some((place) => screen.holds(...place))
  const screens = classes.filter((screen) => isScreen(screen) && isAmong(compiled, screen))
  const namesOf = (wasRun) =>
    screens.filter((screen) => isAmong(run, screen) === wasRun).map(({ name }) => name)
  return { visited: namesOf(true), unvisited: namesOf(false) }
}
