/** The two files that describe an edition. */
import { type Bytes, utf8 } from "./bytes.ts";
import { escapeMarkup } from "./markup.ts";

export interface Traits {
  shapes: number;
  /** The commonest, in sRGB. */
  colors: string[];
  glowing: number;
  metal: number;
  glass: number;
}

export interface ManifestEntry {
  file: string;
  seed: string;
  link: string | null;
  /** The values of the swept settings. */
  settings: Record<string, unknown>;
  traits: Traits;
}

const STYLE = `body { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(240px, 40vw), 1fr)); gap: 18px 12px;
  margin: 18px; background: #0e1013; color: #a3a7ad; font: 13px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
figure { margin: 0; break-inside: avoid } img { display: block; width: 100%; margin-bottom: 6px } a { color: #ece8e0 }
@media print { body { background: none; color: #000 } a { color: #000 } }`;

function figureOf({ file, seed, link, settings, traits }: ManifestEntry): string {
  const [address, name] = [escapeMarkup(encodeURIComponent(file)), escapeMarkup(`Seed ${seed}`)];
  const facts = [
    ...Object.entries(settings).map(([path, value]) => `${path} = ${JSON.stringify(value)}`),
    `${traits.shapes} shapes`,
  ];
  const title = link && /^https?:/.test(link) ? `<a href="${escapeMarkup(link)}">${name}</a>` : name;
  const picture = file.endsWith(".png") ? `<img src="${address}" alt="${name}" loading="lazy">` : escapeMarkup(file);
  return `<figure><a href="${address}">${picture}</a><figcaption>${title} · ${escapeMarkup(facts.join(" · "))}</figcaption></figure>`;
}

/** By name. */
export const editionFiles = (pictures: ManifestEntry[]): Record<string, Bytes> => ({
  "contact-sheet.html": utf8(`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Contact sheet</title>
<style>${STYLE}</style>
${pictures.map(figureOf).join("\n")}
`),
  "manifest.json": utf8(
    `{"version": 1, "pictures": [\n${pictures.map((each) => JSON.stringify(each)).join(",\n")}\n]}\n`,
  ),
});
