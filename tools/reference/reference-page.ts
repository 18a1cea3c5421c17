// The manual's reference page, made from the package's entry points and the comments in their source.
import { join } from "node:path"
import { format } from "prettier"
import ours from "../../package.json"
import { readInks } from "../assets/art"
import { PROJECT_ROOT } from "../folders"
import { type Documented, type Export, ExportReader } from "./exports"

export const REFERENCE_PATH: string = join(PROJECT_ROOT, "docs/reference.md")

const INTRODUCTION = `<!-- Written by \`npm run reference\` from the source's comments. Edit those instead. -->

# Reference

Everything that the package's entry points export. [Your own game](your-own-game.md) shows how the
parts fit, and covers the language, its library and \`console.log\`.

Any other path in the package is internal, and may change in any release. So is a type that is named
here but not listed.`

export async function referencePage(): Promise<string> {
  const entryPoints = Object.entries(ours.exports)
    .filter(([name]) => !name.includes("*"))
    .map(([name, file]) => ({
      name: ours.name + name.slice(1),
      path: join(PROJECT_ROOT, typeof file === "string" ? file : file.types),
    }))
  const reader = new ExportReader(entryPoints.map(({ path }) => path))
  const sections = entryPoints.map(({ name, path }) => sectionOf(name, reader.exportsOf(path)))
  return format([INTRODUCTION, ...sections].join("\n\n"), { parser: "markdown" })
}

function sectionOf(entryPoint: string, exports: Export[]): string {
  const headed = exports.filter(({ kind }) => ["class", "interface", "enum"].includes(kind))
  const listOf = (heading: string, kind: Export["kind"]): string[] => {
    const listed = exports.filter((each) => each.kind === kind)
    return listed.length > 0 ? [`### ${heading}`, listed.map(itemOf).join("\n")] : []
  }
  return [
    `## ${entryPoint}`,
    headed.map(({ name }) => `[${name}](#${name.toLowerCase()})`).join(", "),
    ...headed.flatMap(paragraphsOf),
    ...listOf("Functions", "function"),
    ...listOf("Types", "type"),
    ...listOf("Constants", "constant"),
  ].join("\n\n")
}

function paragraphsOf({ name, kind, signature, comment, members }: Export): string[] {
  const list = name === "Ink" ? inksTable() : members.map(itemOf).join("\n")
  return [`### ${name}`, `\`${kind} ${signature}\``, comment, list]
}

function itemOf({ signature, comment }: Documented): string {
  return `- \`${signature}\`${comment && `: ${comment}`}`
}

function inksTable(): string {
  const rows = readInks().map(
    ({ name, letter, usual }) => `| \`${name}\` | \`${letter}\` | \`#${usual}\` |`,
  )
  return ["| Ink | Letter in a sprite | Colour in a PNG |", "|-|-|-|", ...rows].join("\n")
}
