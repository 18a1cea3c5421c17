// Generated from assets/ by `npm run assets`. Edit those files instead.
export enum Ink {
  Black = 0,
  White = 1,
  Soil = 2,
  Amber = 3,
  Gold = 4,
  Mint = 5,
  Night = 6,
  Slate = 7,
  Mist = 8,
  Grass = 9,
  Hedge = 10,
  Leaf = 11,
  Lime = 12,
  Red = 13,
  Sky = 14,
  Yellow = 15,
}

export const USUAL_PALETTE: Buffer = hex`
000000ffffff6b3800efaa00ffaa0000ff8410182939496b9caec610282131694a39a242a5eb52f741394ab6ffffe75a`

export const SAFE_PALETTE: Buffer = hex`
000000ffffff392010efaa0052b6ffff820010182939496b9caec610141863656b2971d69cd3ffff8200f7c7ffffe75a`
