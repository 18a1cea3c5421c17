// The wires from the chip to the panel. A block's signal reaches a pin only if the chip can route it
// there and the firmware has chosen that function, so a panel on the wrong pins hears nothing.
import { GPIOPinState, type RP2040 } from "rp2040js"
import {
  i2cBlockOf,
  pwmSliceOf,
  spiBlockOf,
  SpiSignal,
  spiSignalOf,
} from "../../tools/boards/pin-rules"
import type { WiredPanel } from "../panel/wired-panel"
import type { Wiring } from "../panel/wiring"
import type { SpiWire } from "./spi-wire"
import { NS_PER_MS } from "./timing"

enum PinFunction {
  Spi = 1,
  I2c = 3,
  Pwm = 4,
}

const PWM_ENABLED = 1
/** Eight bits and the acknowledgement. */
const I2C_CLOCKS_PER_BYTE = 9

export class PanelLeads {
  /** When a bus last ran. Until one has reached the panel, none counts. */
  lastSignOfLifeMs = 0
  onI2cMessageEnd: () => void = () => {}
  private wereDriven = false

  constructor(
    private readonly chip: RP2040,
    private readonly wiring: Wiring,
    private readonly wire: SpiWire,
    private readonly panel: WiredPanel,
  ) {
    chip.gpio.forEach((pin, gpio) => pin.addListener((state) => this.drivePin(gpio, state)))
    wire.onBytes = (bytes, clockHz) => this.carrySpi(bytes, clockHz)
    wire.onByteCut = () => this.routesSpi(wire.block) && panel.loseStep("a byte that was cut short")
    wire.onClockRest = () => this.followClock()
    if (wiring.i2c) this.connectI2c(wiring.i2c)
    const [backlightSlice, buzzerSlice] = [wiring.pins.backlight, wiring.buzzerPin].map((gpio) =>
      gpio === undefined ? undefined : chip.pwm.channels[pwmSliceOf(gpio)],
    )
    // The backlight's duty is read from the registers. Emulating its 17 kHz would only cost time.
    if (backlightSlice && backlightSlice !== buzzerSlice)
      backlightSlice.updateEnable = (): void => {}
  }

  /** Whether the panel would take in bytes that SPI sent now. If not, they are only a wait. */
  hearsSpi(): boolean {
    return this.panel.selected && this.routesSpi(this.wire.block)
  }

  updateBacklight(): void {
    const gpio = this.wiring.pins.backlight
    if (gpio === undefined) return
    const pin = this.chip.gpio[gpio]
    const { csr, cc, top } = this.chip.pwm.channels[pwmSliceOf(gpio)]
    const level = gpio & 1 ? cc >>> 16 : cc & 0xffff
    const duty = csr & PWM_ENABLED ? Math.min(level / (top + 1), 1) : 0
    const isPwm = pin.functionSelect === PinFunction.Pwm
    const isHigh = pin.value === GPIOPinState.High || pin.value === GPIOPinState.InputPullUp
    this.panel.driveBacklight(isPwm ? duty : Number(isHigh))
  }

  private drivePin(gpio: number, state: GPIOPinState): void {
    // To rp2040js, a pin that is handed to SPI has become an input.
    if (state !== GPIOPinState.High && state !== GPIOPinState.Low) return this.followClock()
    this.wire.catchUp()
    this.panel.drivePin(gpio, state === GPIOPinState.High)
  }

  private followClock(): void {
    const { block, clockIsHigh } = this.wire
    if (this.routesSpi(block)) this.panel.drivePin(this.wiring.pins.sck!, clockIsHigh)
  }

  private routesSpi(block: number): boolean {
    const carries = (gpio: number | undefined, signal: SpiSignal): boolean =>
      gpio !== undefined &&
      this.chip.gpio[gpio]?.functionSelect === PinFunction.Spi &&
      spiBlockOf(gpio) === block &&
      spiSignalOf(gpio) === signal
    const { sck, mosi } = this.wiring.pins
    return carries(sck, SpiSignal.Clock) && carries(mosi, SpiSignal.Transmit)
  }

  /** The panel samples CS and DC as each byte ends. */
  private carrySpi(bytes: Uint8Array, clockHz: number): void {
    const { panel, wire } = this
    const isRouted = this.routesSpi(wire.block)
    this.wereDriven ||= isRouted
    if (this.wereDriven) this.lastSignOfLifeMs = this.chip.clock.nanos / NS_PER_MS
    if (!isRouted) return
    // To a panel that is not listening, one byte is as good as many.
    const count = panel.selected ? bytes.length : 1
    for (let index = 0; index < count; index++) panel.receive(bytes[index], clockHz)
  }

  private connectI2c({ sda, scl }: NonNullable<Wiring["i2c"]>): void {
    const { chip, panel } = this
    const i2c = chip.i2c[i2cBlockOf(sda)]
    const isRouted = (): boolean =>
      i2cBlockOf(scl) === i2cBlockOf(sda) &&
      [sda, scl].every(
        (gpio, odd) => (gpio & 1) === odd && chip.gpio[gpio]?.functionSelect === PinFunction.I2c,
      )
    const clockHz = (): number => chip.clkSys / (i2c.sclHighPeriod + i2c.sclLowPeriod)
    let finish = (): void => {}
    const alarm = chip.clock.createAlarm(() => finish())
    const afterClocks = (count: number, action: () => void): void => {
      finish = action
      alarm.schedule(Math.round((count * 1e9) / clockHz()))
    }
    i2c.onConnect = (address) =>
      afterClocks(1 + I2C_CLOCKS_PER_BYTE, () => {
        const answers = isRouted() && panel.startI2cMessage(address)
        this.wereDriven ||= answers
        i2c.completeConnect(answers)
      })
    i2c.onWriteByte = (byte) =>
      afterClocks(I2C_CLOCKS_PER_BYTE, () => {
        panel.receive(byte, clockHz())
        i2c.completeWrite(true)
      })
    i2c.onStop = () =>
      afterClocks(1, () => {
        this.onI2cMessageEnd()
        i2c.completeStop()
      })
  }
}
