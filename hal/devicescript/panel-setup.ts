// Start-up commands, as: command, milliseconds to wait after it, argument count, arguments.
// Register values are the console makers'. The waits are the datasheets', which some makers cut.
// They follow a pulse on the reset pin, so none needs a software reset.

/** Wake, 16-bit colour, inversion on as IPS glass needs, normal mode. */
export const ST7789: Buffer = hex`11 06 00  3a 00 01 55  21 00 00  13 00 00`

/** As above, with the porch, voltages and gamma for Waveshare's glass. */
export const ST7789_WAVESHARE: Buffer = hex`
  11 06 00  3a 00 01 05  21 00 00  13 00 00
  b2 00 05 0c0c003333  b7 00 01 35  bb 00 01 19  c0 00 01 2c  c2 00 01 01
  c3 00 01 12  c4 00 01 20  c6 00 01 0f  d0 00 02 a4a1
  e0 00 0e d0040d11132b3f544c180d0b1f23  e1 00 0e d0040c11132c3f44512f1f1f2023`

/** As above, for Pimoroni's glass. */
export const ST7789_PICOSYSTEM: Buffer = hex`
  11 06 00  3a 00 01 05  21 00 00  13 00 00
  b2 00 05 0c0c003333  26 00 01 01  b7 00 01 14  bb 00 01 25  c0 00 01 2c  c2 00 01 01
  c3 00 01 12  c4 00 01 20  c6 00 01 1e  d0 00 02 a4a1
  e0 00 0e d0040d11132b3f544c180d0b1f23  e1 00 0e d0040c11132c3f44512f1f1f2023`

/** Wake, 16-bit colour, inversion off, normal mode, then frame rate, voltages and gamma. */
export const ST7735: Buffer = hex`
  11 79 00  3a 00 01 05  20 00 00  13 00 00
  b1 00 03 012c2d  b2 00 03 012c2d  b3 00 06 012c2d012c2d  b4 00 01 07
  c0 00 03 a20284  c1 00 01 c5  c2 00 02 0a00  c3 00 02 8a2a  c4 00 02 8aee  c5 00 01 0e
  e0 00 10 021c07123732292d29252b3900010310  e1 00 10 031d07062e2c292d2e2e373f00000210`
