const ACCENTED = "àáâãäåçèéêëìíîïñòóôõöùúûüýÿÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÑÒÓÔÕÖÙÚÛÜÝŸ"
const UNACCENTED = "aaaaaaceeeeiiiinooooouuuuyyaaaaaaceeeeiiiinooooouuuuyy"
const LIGATURES = "œŒæÆß"
const SPELLED_OUT = "oeoeaeaess"

/** What a character from a real keyboard is without its capital and its accent. */
export function plainKeysOf(character: string): string {
  const ligature = 2 * LIGATURES.indexOf(character)
  if (ligature >= 0) return SPELLED_OUT.slice(ligature, ligature + 2)
  const accented = ACCENTED.indexOf(character)
  return accented < 0 ? character.toLowerCase() : UNACCENTED.charAt(accented)
}
