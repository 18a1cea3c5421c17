// Generated from assets/ by `npm run assets`. Edit those files instead.
export enum Sprite {
  Hero = 0,
  Trail = 1,
  Stone = 2,
  ShutDoor = 3,
  OpenDoor = 4,
  Scroll = 5,
  Gate = 6,
}

export const SPRITES: Buffer = hex`
1c000606340006064c000606640006067c00060694000606ac000606aafaaa00aaa1ea00ff11ae00ff11ae00aaa1ea00
aafaaa00aaaaaa00aaaaaa00aaaaaa00aaaaaa00aaaaaa00aaaaaa007886670078766600788667006786670078866700
7886670030333300232222002322220023f2220023222200303333003a333300a3aaaa00a3aaaa00a3aaaa00a3aaaa00
3a33330000000000f0ff0f00f0f20f00f02f0f00f0ff0f00000000005055550015111100155555001555550015111100
50555500`

export enum Tune {
  Clue = "\u05272\u03dc2\u05272\u067dx",
  Unlock = "\u01b8F\u0293F\u0370F\u0455\u00dc",
  Wrong = "\u0126n\u0001\u001e\u0115\u00dc",
  Freedom = "\u0310x\u0417x\u0527x\u0620\u00f0\u0527x\u0575x\u06e0x\u0620\u0190",
}
