// Helpers for writing generated TypeScript. Users' text only ever enters it through `literal`.

export const GENERATED_BANNER =
  "// Generated from assets/ by `npm run assets`. Edit those files instead.\n"

/** A buffer that stays in flash. */
export function hexLiteral(bytes: ArrayLike<number>): string {
  const lines =
    Buffer.from(Array.from(bytes))
      .toString("hex")
      .match(/.{1,96}/g) ?? []
  return `hex\`${lines.map((line) => `\n${line}`).join("")}\``
}

export function literal(value: string | number | boolean): string {
  return JSON.stringify(value).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  )
}

export function enumOf(name: string, members: [name: string, value: number | string][]): string {
  return `export enum ${name} {\n${members.map(([key, value]) => `  ${key} = ${literal(value)},\n`).join("")}}\n`
}
