import { GPIOPinState, type RP2040 } from "rp2040js"
import type { ButtonName, Wiring } from "../panel/wiring"

const FIRST_ANALOGUE_PIN = 26
const SUPPLY_SENSE_PIN = 29
const ADC_TOP = 4095
const ADC_VOLTS = 3.3
const FULL_BATTERY_VOLTS = 4.2

type Tilt = [x: number, y: number]
const TILTS: Partial<Record<ButtonName, Tilt>> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
}

/** What a console's processor can sense: buttons, a stick and the battery. */
export class Controls {
  private readonly closedPins = new Set<number>()

  constructor(
    private readonly chip: RP2040,
    private readonly wiring: Wiring,
  ) {
    // A button that is open leaves its pin to the chip's own resistor.
    chip.gpio.forEach((pin, gpio) =>
      pin.addListener((state) => {
        if (state !== GPIOPinState.High && state !== GPIOPinState.Low) this.settle(gpio)
      }),
    )
    // The firmware tells a Pico from a Pico W by the supply voltage on this input.
    this.setAnalogue(SUPPLY_SENSE_PIN, 0.5)
    this.tiltStick(0, 0)
    this.setBatteryVolts(FULL_BATTERY_VOLTS)
  }

  has(button: ButtonName): boolean {
    return this.wiring.pins[button] !== undefined || Boolean(this.wiring.stick && TILTS[button])
  }

  /** A direction that has no button pushes the stick. */
  setButton(button: ButtonName, isDown: boolean): void {
    const gpio = this.wiring.pins[button]
    if (gpio === undefined) return this.tiltStick(...((isDown && TILTS[button]) || [0, 0]))
    if (isDown) this.closedPins.add(gpio)
    else this.closedPins.delete(gpio)
    this.settle(gpio)
  }

  /** Each from -1 to 1, to the right and downward. */
  tiltStick(x: number, y: number): void {
    const { stick } = this.wiring
    if (!stick) return
    this.setAnalogue(stick.x[0], (1 + (stick.x[1] ? -x : x)) / 2)
    this.setAnalogue(stick.y[0], (1 + (stick.y[1] ? -y : y)) / 2)
  }

  /** As they are at the top of the divider. */
  setBatteryVolts(volts: number): void {
    const { battery } = this.wiring
    if (battery) this.setAnalogue(battery.pin, volts / battery.divider / ADC_VOLTS)
  }

  private settle(gpio: number): void {
    const pin = this.chip.gpio[gpio]
    const isClosed = this.closedPins.has(gpio)
    pin.setInputValue(isClosed ? Boolean(this.wiring.buttonsAreActiveHigh) : pin.pullupEnabled)
  }

  private setAnalogue(gpio: number, share: number): void {
    this.chip.adc.channelValues[gpio - FIRST_ANALOGUE_PIN] = Math.round(
      ADC_TOP * Math.min(share, 1),
    )
  }
}
