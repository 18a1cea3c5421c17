// What a console is. Each port supplies these few primitives, and the games see nothing else.
import type { Buttons } from "./buttons"
import type { LinkedStage } from "./link"

export const SCREEN_WIDTH_PX = 80
export const SCREEN_HEIGHT_PX = 64

/** Of light and of sound. */
export const FULL_STRENGTH = 255

/** A console's hardware. A game has it as `stage.handheld`. */
export interface Handheld {
  screen: Screen
  buttons: Buttons
  /** A second player's four directions, where there are buttons for them. */
  secondButtons?: Buttons
  /**
   * The stage calls this at each change of scene, and `secondButtons` are heard only while wanted.
   * With `ownsSharedPins`, a button that both players have is the second's alone.
   */
  hearSecondButtons?: (isWanted: boolean, ownsSharedPins?: boolean) => void
  /** Whether B is such a button, so that two opposite ones of the second player's stand in for it. */
  pausesByOpposites?: boolean
  /** Whether nobody could press `secondButtons` just now, as on a phone. */
  lacksSecondPlayer?: boolean
  /** Whether the player can type. */
  hasKeyboard?: boolean
  speaker: Speaker
  /** Whether the player should be offered `speaker.volume`. */
  hasVolume?: boolean
  /** The charge: below 0 when it is low, and from 1 when full. Undefined if it cannot be told. */
  battery?: () => number | undefined
  storage: Storage
  clock: Clock
  /** Offers data to a host, such as the simulator's page. A board has none. */
  share?: (topic: string, data: Buffer) => Promise<void>
  /** Lets such a host type into a stage, and read out what it shows. */
  attach?: (stage: LinkedStage) => void
}

/** Pixels in memory. Drawing outside them clips. This is a subset of DeviceScript's `Image`. */
export interface Bitmap {
  width: number
  height: number
  fillRect(x: number, y: number, width: number, height: number, ink: number): void
  get(x: number, y: number): number
  /** Draws a 1-bit source in `ink`. Of a 4-bit source, the VM draws only two rows in every eight. */
  drawTransparentImage(source: Bitmap, x: number, y: number, ink?: number): void
  /** Copies and stretches. The compiler can only pass these eleven arguments from an array. */
  blit(...args: BlitArguments): boolean
  /** The bytes under it, column by column. */
  buffer: Buffer
  /** Both ends must be on the bitmap: the VM's clipping can write outside it. */
  drawLine(x1: number, y1: number, x2: number, y2: number, ink: number): void
  clone(): Bitmap
  equals(other: Bitmap): boolean
  flipX(): void
  flipY(): void
}

/** Copies as much of `length` as both buffers hold. */
export type Copy = (at: number, source: Buffer, from: number, length: number) => void
/** Every buffer is, on the VM. On Node, tools/hex.ts makes it so. */
export type Copyable = Buffer & { blitAt: Copy }

export type BlitArguments = [
  x: number,
  y: number,
  width: number,
  height: number,
  source: Bitmap,
  sourceX: number,
  sourceY: number,
  sourceWidth: number,
  sourceHeight: number,
  skipsZero: boolean,
  onlyTestsOverlap: boolean,
]

/** A blit's width and height when the two bitmaps' own edges are to bound it. */
export const BLIT_SPAN = 1000

/** The bytes of one changed rectangle in a damage list. */
export enum Damage {
  X,
  Y,
  Width,
  Height,
  Bytes,
}

export const INK_COUNT = 16
export const DOT_PX = 2

/** The first key of each kind of stamp. An ink, two inks or a sprite's id is added to it. */
export enum StampKey {
  DotsAcross = 0,
  DotsDown = 0x100,
  Dot = 0x200,
  Sprite = 0x210,
  End = 0x310,
}

/**
 * A short cut for what moves on every frame. A stamp is a small opaque picture that the port keeps
 * ready to send, in one of a limited number of slots.
 */
export interface StampPort {
  /** By key: the stamp's slot, or 0. */
  slots: Buffer
  /** Makes a stamp of part of a bitmap. Returns its slot, or 0 if there is no room. */
  prepare(key: number, from: Bitmap, x: number, y: number, width: number, height: number): number
  /** Empties every slot. */
  forget(): void
  /** Each entry is `x | y << 8 | slot << 16`. */
  show(entries: number[], count: number): Promise<void>
}

/** Games draw on this through a `Display`. */
export interface Screen {
  canvas: Bitmap
  /** A bitmap over `data`, which is not copied. */
  openBitmap(
    width: number,
    height: number,
    bitsPerPixel: 1 | 4,
    data: Buffer,
    offset: number,
  ): Bitmap
  /** Red, green and blue for 16 inks. */
  setPalette(palette: Buffer): void
  /** Only a port for which rectangles are slow needs this. */
  stamps?: StampPort
  /** Puts the rectangles in `damage[0..end)` on the glass. */
  show(damage: Buffer, end: number): Promise<void>
  /** Up to FULL_STRENGTH. At 0 the panel sleeps and keeps its picture; show nothing until it is lit. */
  setBrightness?: (strength: number) => Promise<void>
  /** Whether there is anything between off and full. */
  dims?: boolean
}

/** A game plays tunes on it through `stage.jukebox`. */
export interface Speaker {
  /** Up to FULL_STRENGTH. */
  volume?: number
  /** Starts a tone, and returns without waiting for its end. */
  tone(hz: number, durationMs: number): Promise<void>
}

/** With a key of 13 characters, this still fits the firmware's packet of 236 bytes. */
export const MAX_VALUE_BYTES = 216

/** A game saves to it through `stage.vault`. */
export interface Storage {
  /** An empty buffer if nothing is stored; undefined if storage has failed. */
  read(key: string): Promise<Buffer | undefined>
  /** Whether the value is now stored. */
  write(key: string, value: Buffer): Promise<boolean>
}

/** A game has it as `stage.clock`. */
export interface Clock {
  /** Since power-on. It stands still within a frame. */
  nowMs(): number
  /** Waits until `dueMs` or a press, whichever is first, and returns the time. */
  waitUntil(dueMs: number): Promise<number>
}
