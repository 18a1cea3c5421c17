/** Indents by braces, and drops empty lines. */
export function laidOut(source) {
  let depth = 0
  const lines = source.split("\n").map((line) => line.trim())
  const indented = lines.filter(Boolean).map((line) => {
    if (line.startsWith("}")) depth = Math.max(0, depth - 1)
    return "  ".repeat(line.endsWith("{") ? depth++ : depth) + line
  })
  return `${indented.join("\n")}\n`
}
