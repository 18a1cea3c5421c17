/** A fault in what the user gave us. The command prints its one line and exits with status 2. */
export class InputError extends Error {}

/** Several faults at once, such as a compiler finds. The command prints each on its own line. */
export class InputErrors extends InputError {}

/** An InputError in the `file:line:column: cause` form that editors can jump to. */
export class LocatedError extends InputError {
  constructor(
    file: string,
    readonly line: number,
    override readonly cause: string,
    readonly column?: number,
  ) {
    super(`${file}:${line}${column === undefined ? "" : `:${column}`}: ${cause}`)
  }
}

export function errorAt(file: string, line: number, cause: string, column?: number): LocatedError {
  return new LocatedError(file, line, cause, column)
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
