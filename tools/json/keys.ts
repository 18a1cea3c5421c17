// Turns a JSON syntax tree into a value whose keys are spelt as its schema spells them.
import type { Node } from "jsonc-parser"
import { suggestionFor } from "../nearest"

export type KeyPath = readonly PropertyKey[]

/** The parts of a JSON Schema that say which keys there are. */
export interface Shape {
  properties?: Record<string, Shape>
  additionalProperties?: Shape
  items?: Shape
  prefixItems?: Shape[]
  anyOf?: Shape[]
  oneOf?: Shape[]
  allOf?: Shape[]
}

const MAX_DEPTH = 32
const MAX_IGNORED = 20

/** Such as `"boards[2].id"`, in its quotes. */
export function nameOf(path: KeyPath): string {
  const parts = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`))
  return path.length ? JSON.stringify(parts.join("").replace(/^\./, "")) : "the file"
}

export class KeyMatcher {
  readonly ignored: { offset: number; cause: string; path: KeyPath }[] = []
  private readonly offsets = new Map<string, number>()

  /** `shapes` are all that the schema allows at `path`. */
  read(node: Node, shapes: (Shape | undefined)[], path: KeyPath): unknown {
    this.offsets.set(nameOf(path), (node.parent?.type === "property" ? node.parent : node).offset)
    if (!node.children || path.length > MAX_DEPTH) return node.value
    const choices = shapes.flatMap(choicesOf)
    if (node.type === "object") return this.readObject(node.children, choices, path)
    return node.children.map((item, index) => {
      const itemShapes = choices.map((shape) => shape.prefixItems?.[index] ?? shape.items)
      return this.read(item, itemShapes, [...path, index])
    })
  }

  has(path: KeyPath): boolean {
    return this.offsets.has(nameOf(path))
  }

  /** Where a key stands in the text or, if it is missing, where the nearest one around it does. */
  offsetOf(path: KeyPath): number {
    return this.offsets.get(nameOf(path)) ?? this.offsetOf(path.slice(0, -1))
  }

  unknownIn(parent: KeyPath): string[] {
    return this.ignored
      .filter(({ path }) => nameOf(path.slice(0, -1)) === nameOf(parent))
      .map(({ path }) => String(path.at(-1)))
  }

  private readObject(properties: Node[], shapes: Shape[], path: KeyPath): object {
    const known = [...new Set(shapes.flatMap((shape) => Object.keys(shape.properties ?? {})))]
    const chosen = new Map<string, Node>()
    for (const property of properties) {
      const written: string = property.children![0].value
      const key = known.find((name) => name.toLowerCase() === written.toLowerCase()) ?? written
      if (known.length > 0 && !known.includes(key)) {
        const cause = (): string => `is unknown, and ignored; ${suggestionFor(key, known)}`
        if (key !== "$schema") this.ignore(property, [...path, key], cause)
        continue
      }
      // Of two, the later wins, unless only the earlier is spelt exactly.
      const earlier = chosen.get(key)
      const keepsEarlier = earlier?.children![0].value === key && written !== key
      const cause = (): string => "is given twice; this one is ignored"
      if (earlier) this.ignore(keepsEarlier ? property : earlier, [...path, key], cause)
      if (!keepsEarlier) chosen.set(key, property)
    }
    const entries = [...chosen].map(([key, property]) => {
      const valueShapes = shapes.map(
        (shape) => shape.properties?.[key] ?? shape.additionalProperties,
      )
      return [key, this.read(property.children![1], valueShapes, [...path, key])]
    })
    return Object.fromEntries(entries)
  }

  private ignore({ offset }: Node, path: KeyPath, cause: () => string): void {
    if (this.ignored.length < MAX_IGNORED)
      this.ignored.push({ offset, path, cause: `${nameOf(path)} ${cause()}` })
  }
}

function choicesOf(shape: Shape | undefined): Shape[] {
  if (!shape) return []
  const { anyOf = [], oneOf = [], allOf = [] } = shape
  return [shape, ...[...anyOf, ...oneOf, ...allOf].flatMap(choicesOf)]
}
