// The shape of a board file. What the chip and the panel allow is in pin-rules.ts and panel-plan.ts.
import { z } from "zod"
import { unlessMissing } from "../json/causes"
import { CONTROLLER_IDS } from "./controllers"

export type BoardFile = z.output<typeof boardSchema>

export const DIRECTIONS = ["up", "down", "left", "right"] as const

/** Any slower, and bytes would still be leaving as the driver changes DC. */
const MIN_SPI_HZ = 3_000_000
const MAX_SPI_HZ = 62_500_000
const MAX_I2C_HZ = 1_000_000

/** The range is for editors only: pin-rules.ts has more to say about a pin that does not exist. */
function pin(description: string): z.ZodInt {
  return z
    .int(unlessMissing("must be a GPIO number"))
    .meta({ description, minimum: 0, maximum: 29 })
}

const NOT_A_BYTE = 'must be a byte, such as 96 or "0x60"'
/** JSON has no hexadecimal, in which datasheets give these. */
const byte = z
  .union(
    [z.int().min(0).max(255), z.string().regex(/^0[xX][0-9a-fA-F]{1,2}$/, NOT_A_BYTE)],
    NOT_A_BYTE,
  )
  .transform(Number)

const side = z.int().positive().describe("In pixels, as the player sees the panel.")
const command = z
  .string()
  .regex(/^ *[0-9a-fA-F]{2}( +[0-9a-fA-F]{2}){0,64} *$/, 'must be bytes in hex, such as "b7 35"')

const panelSchema = z.object({
  controller: z.enum(CONTROLLER_IDS),
  width: side,
  height: side,
  rotation: z.literal([0, 90, 180, 270]).optional().describe("Turns the picture clockwise."),
  mirror: z.boolean().default(false).describe("Swaps left and right."),
  invert: z.boolean().optional().describe("Change this if the picture is a negative."),
  bgr: z.boolean().optional().describe("Change this if red and blue are swapped."),
  offset: z
    .tuple([z.int().min(0), z.int().min(0)])
    .optional()
    .describe("Where the glass starts in the controller's memory, x then y, at this rotation."),
  scale: z.int().positive().optional().describe("By default the largest that fits, up to 3."),
  madctl: byte.optional().describe("Replaces rotation, mirror and bgr."),
  tuning: z
    .array(command)
    .max(40)
    .optional()
    .describe("The maker's voltage and gamma commands, each with its arguments, in hex."),
})

const spiSchema = z.object({
  sck: pin("The clock, often marked SCL or CLK."),
  mosi: pin("The data, often marked SDA or DIN."),
  // Any value is taken, since files that have one were accepted before this key was known.
  miso: z.unknown().optional().meta({
    description: "The panel's data out, also marked SDO. It is never read, and may be left out.",
    type: "integer",
  }),
  dc: pin("Data or command, often marked RS or A0."),
  cs: pin("Chip select.").optional(),
  reset: pin("The panel's reset.").optional(),
  backlight: pin("Lights the panel.").optional(),
  backlightActiveLow: z
    .boolean()
    .default(false)
    .describe("The backlight is lit when its pin is low."),
  block: z.literal([0, 1]).optional().describe("By default the one that SCK and MOSI belong to."),
  mode: z
    .literal([0, 3])
    .optional()
    .describe("3 holds the clock high during reset, for modules sold as needing mode 3."),
  hz: z.int().min(MIN_SPI_HZ).max(MAX_SPI_HZ).optional().describe("By default the datasheet's."),
})

const i2cSchema = z.object({
  sda: pin("The data."),
  scl: pin("The clock."),
  reset: pin("The panel's reset.").optional(),
  address: byte.default(0x3c).describe('"0x3c" or "0x3d".'),
  hz: z.int().min(100_000).max(MAX_I2C_HZ).optional().describe("By default 400000."),
})

const button = pin("A button.")
const directions = z.object({ up: button, down: button, left: button, right: button })

const inputSchemas = {
  buttons: directions.partial().extend({
    a: button,
    b: button,
    activeHigh: z.boolean().default(false).describe("Buttons go to 3.3 V instead of ground."),
  }),
  stick: z
    .object({
      x: pin("An analogue input that rises to the right."),
      y: pin("An analogue input that rises downward."),
      invertX: z.boolean().default(false),
      invertY: z.boolean().default(false),
      deadZone: z.number().min(0.1).max(0.9).default(0.4).describe("A share of full travel."),
    })
    .optional(),
  secondButtons: directions.optional().describe("A second player's. They may include A and B."),
}

const sentence = z
  .string()
  .trim()
  .min(1)
  .max(300)
  .regex(/^\P{Cc}*$/u, "must be plain text on one line")

export const boardSchema = z.object({
  name: sentence.describe("What the command calls this console."),
  module: z
    .enum(["pico", "bare"])
    .default("pico")
    .describe('"bare" for a board with no Pico on it, which may also use GPIO 23 to 25 and 29.'),
  panel: panelSchema,
  spi: spiSchema.optional(),
  i2c: i2cSchema.optional(),
  ...inputSchemas,
  buzzer: pin("A passive buzzer or piezo.").optional(),
  battery: z
    .object({
      pin: pin("The analogue input that measures the battery."),
      divider: z.number().min(1).max(20).default(3).describe("Volts over volts at the pin."),
      lowVolts: z.number().positive().default(3.45).describe("Below this, the game is saved."),
      fullVolts: z.number().positive().default(4.1),
    })
    .optional(),
  heldHigh: z.array(pin("Such as the select of an SD card on the panel's bus.")).default([]),
  heldLow: z.array(pin("Such as an amplifier's inputs, which would float.")).default([]),
  flashing: z
    .object({
      bootloader: sentence
        .default("Switch off any battery first. Hold BOOTSEL on the Pico while you connect it.")
        .describe("How to make the RPI-RP2 drive appear."),
      restore: sentence.optional().describe("How to get the maker's software back."),
      note: sentence.optional().describe("What its owner should know before installing."),
    })
    .prefault({}),
})

/** What boards/board.schema.json holds. */
export function jsonSchemaOfBoards(): object {
  const schema = boardSchema.extend({ $schema: z.string().optional() })
  return z.toJSONSchema(schema.meta({ title: "An Ouroboros board" }), {
    io: "input",
    target: "draft-7",
    override: ({ jsonSchema }) => {
      // Editors read patterns without Unicode classes.
      if (jsonSchema.pattern?.includes("\\P{")) delete jsonSchema.pattern
      if (jsonSchema.properties) jsonSchema.additionalProperties = false
    },
  })
}
