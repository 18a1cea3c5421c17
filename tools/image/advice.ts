// What the owner of a console must be told. `flash` and the site take it from here, and a test holds
// docs/consoles.md to the same words. What is true of one console only is in its board file.

export const ADVICE = {
  untested: "Each console is tested on an emulator, and none has been run on physical hardware.",
  chip: "The game needs an RP2040: a Pico 2, whose drive is named RP2350, cannot run it.",
  erases: "A full install erases any scores, options and saved games on the console.",
  cutShort:
    "If the copy is cut short, enter the bootloader again and copy the same file. An update that is cut short loses no saves, but a full install in its place would erase them.",
  darkAfterUpdate:
    "If the screen stays dark after an update, and the console never had the game, it needs a full install.",
  darkWithSaves:
    "If it had the game and stays dark, as it can after a power cut, copy its saves first: a full install destroys those that survived.",
}

/** With the console in its bootloader. */
export const COPY_SAVES_COMMAND = "picotool save -r 0x100e0000 0x10100000 saves.bin"
