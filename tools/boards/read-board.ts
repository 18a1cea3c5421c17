import { readText } from "../files"
import { nameOf } from "../json/keys"
import { parseJson } from "../json/parse-json"
import { type BoardFile, boardSchema } from "./board-schema"
import { CONTROLLERS } from "./controllers"
import { fastestClockUpTo, MAX_I2C_HZ, type PanelPlan, planPanel } from "./panel-plan"
import { checkPins, doubtAboutMiso, pwmSliceOf, type Refuse, waitingPinOf } from "./pin-rules"

/** A board file whose wiring can work, with what was worked out from it. */
export interface Board extends BoardFile {
  plan: PanelPlan
  /** The fastest clock that the chip will make, which may be below the `plan.hz` that it is asked for. */
  clockHz: number
  isOled: boolean
  /** Only on I2C: see `waitingPinOf`. */
  waitingPin?: number
  /** Whether the backlight has a PWM slice to itself. */
  dimsBacklight: boolean
  /** Of keys that were ignored. */
  warnings: string[]
  /** Of choices that work, but at a price. */
  cautions: string[]
}

export function readBoard(path: string): Board {
  return parseBoard(path, readText(path))
}

export function parseBoard(path: string, text: string): Board {
  const { value: file, warnings, errorAt } = parseJson(path, text, boardSchema)
  const refuse: Refuse = (keys, cause) => {
    throw errorAt(keys, `${nameOf(keys)} ${cause}`)
  }
  checkPins(file, refuse)
  const plan = planPanel(file, refuse)
  const { spi, i2c, panel, buzzer } = file
  const { isOled, maxSpiHz } = CONTROLLERS[panel.controller]
  if (isOled && spi?.backlight !== undefined)
    refuse(["spi", "backlight"], "must be left out, since an OLED has none")
  if (spi?.backlightActiveLow && spi.backlight === undefined)
    refuse(["spi", "backlightActiveLow"], 'needs a "backlight" pin')
  const doubt = doubtAboutMiso(file)
  if (doubt) {
    const cause = `"spi.miso" ${doubt}; it is never read, so leave it out, and the panel's pin unconnected`
    warnings.push(errorAt(["spi", "miso"], cause).message)
  }

  const cautions: string[] = []
  // The firmware takes I2C's clock in whole kHz.
  const [clockHz, ratedHz] = i2c
    ? [plan.hz - (plan.hz % 1000), MAX_I2C_HZ]
    : [fastestClockUpTo(plan.hz), maxSpiHz]
  if (clockHz > ratedHz)
    cautions.push(
      `the clock of ${clockHz} Hz is above the ${ratedHz} in the controller's datasheet`,
    )
  const backlight = spi?.backlight
  const sharesPwm =
    backlight !== undefined && buzzer !== undefined && pwmSliceOf(backlight) === pwmSliceOf(buzzer)
  if (sharesPwm) {
    cautions.push(
      `the backlight cannot be dimmed, since GPIO ${backlight} shares its PWM slice with the buzzer on ${buzzer}`,
    )
  }
  return {
    ...file,
    plan,
    clockHz,
    isOled,
    waitingPin: i2c && waitingPinOf(file, refuse),
    dimsBacklight: backlight !== undefined && !sharesPwm,
    warnings,
    cautions,
  }
}
