// Generated from assets/ by every build and test run. Edit those files instead.
export enum Sprite {
}

export const SPRITES: Buffer = hex``

export enum Tune {
}
