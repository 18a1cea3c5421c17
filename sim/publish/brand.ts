// The emblem and the name, as pixels, and what a page's head says of it.
import { escapeHtml } from "./html"

/** Rows of letters from `COLORS`. Any other character is clear. */
export type PixelArt = string[]

export const COLORS: Partial<Record<string, number>> = {
  l: 0xa5eb52,
  g: 0x39a242,
  h: 0x31694a,
  r: 0xf74139,
  w: 0xffffff,
  n: 0x101829,
  o: 0xffb524,
  y: 0xffe75a,
}

/** A snake about to take its own tail, round an apple. */
export const EMBLEM: PixelArt = [
  ".....lllll......",
  "...lllwnllll....",
  "..llllwwlll..g..",
  ".lllglllll.ggg..",
  ".llg.ggllll.ggg.",
  "lllg...ggg...gg.",
  "llg.....h....glg",
  "llg...rrhr...glg",
  "llg..rwrrrr..llg",
  "llg..rrrrrr..llg",
  "lllg.rrrrrr.lllg",
  ".llg..rrrr..llg.",
  ".llll......lllg.",
  "..glllllllllgg..",
  "...ggllllllgg...",
  ".....gggggg.....",
]

const LETTERS: Record<string, string> = {
  O: ".yyyy. yy..yy yy..yy oo..oo oo..oo oo..oo .oooo.",
  U: "yy..yy yy..yy yy..yy oo..oo oo..oo oo..oo .oooo.",
  R: "yyyyy. yy..yy yy..yy ooooo. oo.oo. oo..oo oo..oo",
  B: "yyyyy. yy..yy yy..yy ooooo. oo..oo oo..oo ooooo.",
  S: ".yyyyy yy.... yy.... .oooo. ....oo ....oo ooooo.",
}

export const WORDMARK: PixelArt = Array.from({ length: 7 }, (_, row) =>
  [..."OUROBOROS"].map((letter) => LETTERS[letter].split(" ")[row]).join("."),
)

export function brandHtml(): string {
  return `${svgOf(EMBLEM, 'aria-hidden="true"')}${svgOf(WORDMARK, 'role="img" aria-label="Ouroboros"')}`
}

/** The title, the icon, and what a link to the page shows. */
export function headHtml(title: string, description: string, previewUrl?: string): string {
  const icon = encodeURIComponent(svgOf(EMBLEM, 'xmlns="http://www.w3.org/2000/svg"'))
  const meta = (key: string, content: string | undefined): string =>
    content === undefined
      ? ""
      : `<meta ${key.startsWith("og:") ? "property" : "name"}="${key}" content="${escapeHtml(content)}" />`
  return [
    `<title>${escapeHtml(title)}</title>`,
    `<link rel="icon" href="data:image/svg+xml,${icon}" />`,
    meta("description", description),
    meta("theme-color", cssOf(COLORS.n!)),
    meta("og:type", "website"),
    meta("og:title", title),
    meta("og:description", description),
    meta("og:image", previewUrl),
    meta("twitter:card", previewUrl && "summary_large_image"),
  ].join("\n")
}

function svgOf(art: PixelArt, attributes: string): string {
  const paths = Object.entries(COLORS).map(([letter, color]) => {
    const runs = art.flatMap((row, y) =>
      [...row.matchAll(new RegExp(`${letter}+`, "g"))].map(
        ({ index, 0: run }) => `M${index} ${y}h${run.length}v1H${index}z`,
      ),
    )
    return runs.length ? `<path fill="${cssOf(color!)}" d="${runs.join("")}"/>` : ""
  })
  return `<svg viewBox="0 0 ${art[0].length} ${art.length}" shape-rendering="crispEdges" ${attributes}>${paths.join("")}</svg>`
}

function cssOf(color: number): string {
  return `#${color.toString(16).padStart(6, "0")}`
}
