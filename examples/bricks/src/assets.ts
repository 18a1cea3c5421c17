// Generated from assets/ by every build and test run. Edit those files instead.
export enum Sprite {
  Gift = 0,
  Ball = 2,
  PaddleEnd = 3,
  Life = 4,
}

export const SPRITES: Buffer = hex`
14000505280005053c0003034800030354000303c0cc0000ccc60c006c660c00ccc60c00c0cc0000e0e600006e660e00
eee60e006e660e00e0e60000100000001101000010000000d0000000dd0d0000dd0d0000dd000000d00d0000dd000000`

export enum Tune {
  Theme = "\u00dc\u00c8\u0001d\u00dcd\u014a\u00c8\u0106\u00c8\u00af\u00c8\u0001d\u00afd\u0106\u00c8\u00dc\u00c8\u00c4\u00c8\u0001d\u00c4d\u0126\u00c8\u00f7\u00c8\u00a5\u00c8\u00d0\u00c8\u00f7\u00c8\u0001\u00c8",
  Brick = "\u0527(",
  Paddle = "\u0370(",
  Gift = "\u04172\u05272\u06e0Z",
  Lost = "\u014ax\u0106x\u00dc\u0104",
  Cleared = "\u0370Z\u0417Z\u0527Z\u06e0\u00f0",
}
