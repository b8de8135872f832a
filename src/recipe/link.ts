/**
 * A link is `?v=VERSION&seed=SEED#r=DATA`. DATA is whatever else differs from the defaults: JSON, deflated,
 * after four bytes of its hash, in base64url. It sits in the fragment, which no server sees or limits.
 */
import { deflateSync, Inflate } from "fflate";
import { condense } from "./condense.ts";
import { hashText } from "./hash.ts";
import { MAX_LINK_BYTES } from "./limits.ts";
import { parseRecipe } from "./parse.ts";
import { openingPreset } from "./presets/index.ts";
import { Refusal } from "./refusal.ts";
import type { Recipe } from "./schema/recipe.ts";

const CHECK_BYTES = 4;
/** Deflate expands at most about a thousandfold, so this much input cannot run far past the limit. */
const INFLATE_STEP = 1024;
const DAMAGED = "This link is damaged: part of it is missing or was changed.";
const TOO_LARGE = `A link holds at most ${MAX_LINK_BYTES / 2 ** 20} MiB of recipe, and this is more.`;

export const isLink = (text: string) => /^\s*(https?:\/\/|\?)/i.test(text);

/** The query and fragment that carry a recipe. */
export function encodeLink(recipe: Recipe): string {
  const json = JSON.stringify({ ...condense(recipe), version: undefined, seed: undefined });
  const text = new TextEncoder().encode(json);
  if (text.length > MAX_LINK_BYTES) throw new Refusal(TOO_LARGE);
  const bytes = [...checkOf(json), ...deflateSync(text, { level: 9 })];
  const base64 = btoa(bytes.map((byte) => String.fromCharCode(byte)).join(""));
  const query = new URLSearchParams({ v: String(recipe.version), seed: recipe.seed });
  return `?${query.toString()}#r=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** A link with no recipe, such as a typed `?seed=42`, means the opening preset. */
export function decodeLink(link: string): Recipe {
  const url = new URL(link.trim(), "https://kerf.invalid/");
  const version = url.searchParams.get("v");
  const seed = url.searchParams.get("seed");
  // Whatever follows the data, such as the full stop of a sentence, is no part of it.
  const data = /^#r=([\w-]*)/.exec(url.hash)?.[1];
  if (version === null && data === undefined)
    return parseRecipe({ ...openingPreset, seed: seed ?? openingPreset.seed });
  if (!version || !/^\d+$/.test(version) || seed === null || !data) throw new Refusal(DAMAGED);
  return parseRecipe({ ...readData(data), version: Number(version), seed });
}

function checkOf(json: string): number[] {
  const hash = hashText(json);
  return Array.from({ length: CHECK_BYTES }, (_, index) => (hash >>> (8 * index)) & 255);
}

function readData(data: string): object {
  try {
    const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
    const json = inflateText(bytes.subarray(CHECK_BYTES));
    if (checkOf(json).every((byte, index) => byte === bytes[index])) return JSON.parse(json) as object;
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
