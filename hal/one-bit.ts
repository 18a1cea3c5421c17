// How sixteen inks show on a panel whose pixels are only on or off.

/** Which of two pixels, one above the other, are lit. The next column has them the other way up. */
export enum Shade {
  Dark = 0,
  Checkered = 1,
  Lit = 3,
}

const CHECKERED_FROM_LUMA = 76
const LIT_FROM_LUMA = 120

export function shadeOf(palette: Buffer, ink: number): Shade {
  const at = 3 * ink
  // Red counts for more than the eye gives it, so that an apple is solid and a leaf is not.
  const luma = (3 * palette[at] + 4 * palette[at + 1] + palette[at + 2]) >> 3
  if (luma < CHECKERED_FROM_LUMA) return Shade.Dark
  if (luma >= LIT_FROM_LUMA) return Shade.Lit
  // A brown is the shadow of something gold, which must stand out from it.
  return palette[at + 2] ? Shade.Checkered : Shade.Dark
}
