// "ouroboros-snake/hal": what a console is.
export { Button, Buttons, Player } from "./buttons"
export { DIGIT_PITCH_PX, Display, GLYPH_HEIGHT_PX } from "./display"
export { SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "./handheld"
export { Flip } from "./shapes"
export type { Bitmap, Clock, Handheld, Screen, Speaker, Storage } from "./handheld"
