// Zod's faults in plain words, each to follow the name of a key.
import * as z from "zod"

const KINDS: Record<string, string> = {
  array: "a list",
  tuple: "a list",
  boolean: "true or false",
  int: "a whole number",
  number: "a number",
  object: "an object",
  record: "an object",
  string: "a text in quotes",
}
const MAX_SHOWN_LENGTH = 30

export function causeOf(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return "is missing"
  const written = JSON.stringify(issue.input)
  const shown =
    written.length > MAX_SHOWN_LENGTH ? `${written.slice(0, MAX_SHOWN_LENGTH)}...` : written
  const wanted = wantedBy(issue)
  return wanted ? `must ${wanted}, not ${shown}` : `cannot be ${shown}`
}

function wantedBy(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case "invalid_type":
      return `be ${KINDS[issue.expected] ?? issue.expected}`
    case "invalid_value": {
      const values = issue.values.map((value) => JSON.stringify(value)).join(", ")
      return issue.values.length > 1 ? `be one of ${values}` : `be ${values}`
    }
    case "too_small":
      return bounded(
        issue.origin,
        issue.inclusive === false ? "more than" : "at least",
        issue.minimum,
      )
    case "too_big":
      return bounded(
        issue.origin,
        issue.inclusive === false ? "less than" : "at most",
        issue.maximum,
      )
    default:
      return undefined
  }
}

function bounded(kind: string, relation: string, limit: number | bigint): string {
  const unit = { array: "item", string: "character" }[kind]
  return unit
    ? `have ${relation} ${limit} ${unit}${limit === 1 ? "" : "s"}`
    : `be ${relation} ${limit}`
}

/** A schema's own message, for every fault but the absence of its key. */
export function unlessMissing(cause: string): { error: z.core.$ZodErrorMap } {
  return { error: ({ input }) => (input === undefined ? undefined : cause) }
}

/** A whole number whose every fault gives the range. */
export function wholeNumber(min: number, max: number): z.ZodInt {
  return z
    .int(unlessMissing(`must be a whole number from ${min} to ${max}`))
    .min(min)
    .max(max)
}
