// Node and the VM turn NaN, the infinities and numbers past 32 bits into different integers, and a
// board's arithmetic turns NaN into Infinity. So none of them may get past a drawing call's first line.

/** The sum of two still fits the VM's 32 bits. */
const FARTHEST = 999999999

/**
 * Numbers whose squares add up to less than this need only lose their fractions, as a bitmap and
 * the damage list see to. That test is several times quicker than a call of `whole` for each.
 */
export const TAME_SQUARES = 0x40000000

/** Drops the fraction, and brings the number within a billion of zero. NaN goes to the negative end. */
export function whole(value: number): number {
  return value > -FARTHEST ? (value < FARTHEST ? value | 0 : FARTHEST) : -FARTHEST
}
