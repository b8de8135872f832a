/**
 * A link is `?v=VERSION&seed=SEED#r=DATA`. DATA is whatever else differs from the defaults: JSON, deflated,
 * after four bytes of its hash, in base64url. It sits in the fragment, which no server sees or limits.
 * A seed that has to be escaped is in DATA too.
 */
import { deflateSync, Inflate } from "fflate";
import { condense } from "./condense.ts";
import { hashText } from "./hash.ts";
import { MAX_LINK_BYTES } from "./limits.ts";
import { checkVersion, parseRecipe } from "./parse.ts";
import { openingPreset } from "./presets/index.ts";
import { Refusal } from "./refusal.ts";
import type { Recipe } from "./schema/recipe.ts";

const BASE = "https://kerf.invalid/";
const CHECK_BYTES = 4;
/** Deflate expands at most about a thousandfold, so this much input cannot run far past the limit. */
const INFLATE_STEP = 1024;
/** Well over the longest seed, escaped several times. */
const LONGEST_SEED = 10_000;
const DAMAGED = "This link is damaged: part of it is missing or was changed.";
const TOO_LARGE = `A link holds at most ${MAX_LINK_BYTES / 2 ** 20} MiB of recipe, and this is more.`;

export const isLink = (text: string) => /^\s*(https?:\/\/|\?)/i.test(text);

/** The same for a seed however often it is escaped or unescaped. A chat program may do either. */
function gistOf(seed: string): string {
  const plainer = unescaped(seed.slice(0, LONGEST_SEED))
    .replace(/(%[\da-f]{2})+/gi, (run) => new URLSearchParams(`=${run}`).get("")!)
    .replace(/[+\p{Cs}\ufffd]/gu, " ");
  return plainer === seed ? seed.normalize() : gistOf(plainer);
}

/** The query and fragment that carry a recipe. */
export function encodeLink(recipe: Recipe): string {
  const { version, seed } = recipe;
  const json = JSON.stringify({
    ...condense(recipe),
    version: undefined,
    seed: /^[\w.-]*$/.test(seed) ? undefined : seed,
  });
  const text = new TextEncoder().encode(json);
  if (text.length > MAX_LINK_BYTES) throw new Refusal(TOO_LARGE);
  const bytes = [...checkOf(json), ...deflateSync(text, { level: 9 })];
  const base64 = btoa(bytes.map((byte) => String.fromCharCode(byte)).join(""));
  // A chat program takes a last - or _ for punctuation, so a byte of zeros follows it.
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replace(/[-_]$/, "$&AA").replaceAll("=", "");
  return `?${new URLSearchParams({ v: String(version), seed }).toString()}#r=${data}`;
}

/** Undoes the escaping that mail, HTML and Markdown add. */
const unescaped = (link: string) =>
  (link.includes("#") ? link : link.replace(/%(25)*23(?=r(=|%))/i, "#"))
    .replace(/#r%(25)*3D/i, "#r=")
    .replace(/&(amp;)+/g, "&")
    .replace(/\\(?=[-_])/g, "");

/** A link with no recipe, such as a typed `?seed=42`, means the opening preset. */
export function decodeLink(link: string): Recipe {
  const address = unescaped(link.trim());
  // Whatever follows the data, such as the full stop of a sentence, is no part of it.
  const [, head = address, data] = /^(.*)#r=([\w-]*[^\W_]|)/s.exec(address) ?? [];
  if (!URL.canParse(head, BASE)) throw new Refusal(DAMAGED);
  const { searchParams } = new URL(head, BASE);
  const [version, seed] = [searchParams.get("v"), searchParams.get("seed")];
  if (version === null && data === undefined)
    return parseRecipe({ ...openingPreset, seed: seed ?? openingPreset.seed });
  // A later version may pack its data in another way.
  checkVersion(Number(version));
  if (!version || !/^\d+$/.test(version) || seed === null || !data) throw new Refusal(DAMAGED);
  const { seed: packed, ...rest } = readData(data);
  // The seed in clear is there to be changed. If it has only been mangled, the one in the data holds.
  const readings = [seed, head.slice(head.indexOf("seed=") + "seed=".length)];
  const isSame = typeof packed === "string" && readings.some((reading) => gistOf(reading) === gistOf(packed));
  return parseRecipe({ ...rest, version: Number(version), seed: isSame ? packed : seed });
}

function checkOf(json: string): number[] {
  const hash = hashText(json);
  return Array.from({ length: CHECK_BYTES }, (_, index) => (hash >>> (8 * index)) & 255);
}

function readData(data: string): { seed?: unknown } {
  try {
    const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
    const json = inflateText(bytes.subarray(CHECK_BYTES));
    if (checkOf(json).every((byte, index) => byte === bytes[index])) return { ...(JSON.parse(json) as object) };
  } catch (error) {
    if (error instanceof Refusal) throw error;
  }
  throw new Refusal(DAMAGED);
}

function inflateText(bytes: Uint8Array): string {
  const decoder = new TextDecoder();
  let [text, size] = ["", 0];
  const inflate = new Inflate((chunk) => {
    size += chunk.length;
    if (size > MAX_LINK_BYTES) throw new Refusal(TOO_LARGE);
    text += decoder.decode(chunk, { stream: true });
  });
  for (let start = 0; start < bytes.length; start += INFLATE_STEP) {
    inflate.push(bytes.subarray(start, start + INFLATE_STEP), start + INFLATE_STEP >= bytes.length);
  }
  return text;
}
