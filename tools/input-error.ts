/** A fault in what the user gave us. The command prints its one line and exits with status 2. */
export class InputError extends Error {}

/** An InputError in the `file:line:column: cause` form that editors can jump to. */
export function errorAt(file: string, line: number, cause: string, column?: number): InputError {
  return new InputError(`${file}:${line}${column === undefined ? "" : `:${column}`}: ${cause}`)
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
