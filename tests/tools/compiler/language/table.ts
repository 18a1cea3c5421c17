// The table: what a user's game must work out as Node does. Node itself gives the right values.
import { ARRAYS, BUFFERS, OBJECTS, STRINGS } from "./library-rows"
import { MATH, NUMBERS, ROUNDED_MATH } from "./number-rows"
import { OPERATORS, SYNTAX } from "./syntax-rows"

export { DECLARATIONS } from "./syntax-rows"

export const EXACT_ROWS = [
  ...ARRAYS,
  ...STRINGS,
  ...OBJECTS,
  ...BUFFERS,
  ...MATH,
  ...NUMBERS,
  ...OPERATORS,
  ...SYNTAX,
]

/** The standard leaves the last digits of these to each engine. */
export const ROUNDED_ROWS = ROUNDED_MATH
