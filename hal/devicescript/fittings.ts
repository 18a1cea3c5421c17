// What a board has. The build replaces this file with one made from the board's JSON, and the
// compiler drops the other side of each `if` on one of these, so what is absent costs no bytes.
// The values here are for entry points written by hand.

export const HAS_CHIP_SELECT: boolean = true
/** For a panel on SPI that has no CS. */
export const PARKS_CLOCK: boolean = false
/** For such a panel that finds its step only if SCK is high as it leaves reset. */
export const RAISES_CLOCK_FOR_RESET: boolean = false
export const HAS_RESET: boolean = true
export const IS_ON_I2C: boolean = false
/** A board file's held pins are in the program's configuration instead, and the firmware sets them. */
export const LISTS_HELD_PINS: boolean = true
/** A backlight is either switched, or dimmed by PWM, or always on. */
export const SWITCHES_BACKLIGHT: boolean = true
export const DIMS_BACKLIGHT: boolean = false
export const BACKLIGHT_IS_ACTIVE_LOW: boolean = false
export const BUTTONS_ARE_ACTIVE_HIGH: boolean = false
export const HAS_DIRECTION_BUTTONS: boolean = true
export const HAS_SECOND_BUTTONS: boolean = false
export const HAS_STICK: boolean = false
