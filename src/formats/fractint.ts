/** Fractint's `.ifs` files: named entries, each with a row of numbers for every map. */
import { fromColumns, type MapSettings, settingsOf } from "../recipe/affine.ts";
import { Refusal } from "../recipe/refusal.ts";
import { MAX_MAPS } from "../recipe/schema/ifs.ts";
import { suggest } from "../recipe/suggest.ts";
import { checkTextLength } from "./text.ts";

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const MOST_ENTRIES = 10_000;

export interface FileSystem {
  flat: boolean;
  maps: MapSettings[];
}

export interface Entry {
  name: string;
  /** Its rows are read only now, so that a fault in one entry does not spoil the others. */
  read(): FileSystem;
}

interface Line {
  number: number;
  text: string;
}

const refusal = (line: number, problem: string) => new Refusal(`Line ${line}: ${problem}.`);

function numbersOn({ number, text }: Line): number[] {
  if (/\d,\d/.test(text) && /\d\s+[-+.\d]/.test(text))
    throw refusal(number, "Its commas may be decimal commas. Write decimals with a point, as in 0.5");
  return (text.replaceAll("−", "-").match(/[^\s,]+/g) ?? []).map((word) => {
    if (NUMBER.test(word) && Number.isFinite(Number(word))) return Number(word);
    throw refusal(number, `${JSON.stringify(word.slice(0, 20))} is not a number`);
  });
}

/** A row is a line. But as in Fractint, rows that all have their weights may be wrapped, or run together. */
function rowsIn(lines: Line[], length: number): number[][] {
  const rows = lines.map(numbersOn);
  const isRow = (row: number[]) => row.length === length || row.length === length + 1;
  const all = rows.flat();
  if (!rows.some(isRow) && all.length % (length + 1) === 0)
    return Array.from({ length: all.length / (length + 1) }, (_, at) => all.slice(at * (length + 1)).slice(0, length));
  const bad = rows.findIndex((row) => !isRow(row));
  if (bad < 0) return rows;
  const hint = length === 6 && rows[bad]!.length >= 12 ? ". For three dimensions, put (3D) after the name" : "";
  throw refusal(
    lines[bad]!.number,
    `This row has ${rows[bad]!.length} numbers, but must have ${length} and may then have a weight${hint}`,
  );
}

function mapOf(row: number[], isFlat: boolean): MapSettings {
  const at = (index: number) => row[index]!;
  const solid = (column: number) => [at(column), at(column + 3), at(column + 6)] as const;
  return settingsOf(
    isFlat
      ? fromColumns([at(0), at(2), 0], [at(1), at(3), 0], [0, 0, 1], [at(4), at(5), 0])
      : fromColumns([...solid(0)], [...solid(1)], [...solid(2)], [at(9), at(10), at(11)]),
  );
}

function entryOf(title: string, start: number, lines: Line[], isClosed: boolean): Entry {
  const name = title
    .replace(/\(\s*3d\s*\)/i, "")
    .trim()
    .normalize();
  const flat = !/\(\s*3d\s*\)/i.test(title);
  return {
    name: name.slice(0, 200) || `line ${start}`,
    read() {
      if (!isClosed) throw refusal(start, "This entry has no closing }");
      const tooLong = lines.reduce((sum, { text }) => sum + text.length, 0) > 1000 * MAX_MAPS;
      const rows = tooLong ? [] : rowsIn(lines, flat ? 6 : 12);
      if (rows.length === 0 || rows.length > MAX_MAPS)
        throw refusal(start, `An entry must have between 1 and ${MAX_MAPS} rows`);
      return { flat, maps: rows.map((row) => mapOf(row, flat)) };
    },
  };
}

/** Whether text starts as such a file does: with a name, and then a brace. A recipe starts with the brace. */
export const isFractint = (text: string) =>
  /^\s*[^\s{}][^{}]{0,300}\{\s*[-+]?\.?\d/.test(text.slice(0, 1e5).replace(/;.*/g, ""));

export function parseFractint(text: string): Entry[] {
  checkTextLength(text);
  const entries: Entry[] = [];
  let [title, number] = ["", 1];
  let open: { title: string; start: number; lines: Line[] } | undefined;
  const close = (isClosed: boolean) => {
    if (open && !/^comment$/i.test(open.title)) entries.push(entryOf(open.title, open.start, open.lines, isClosed));
    if (entries.length > MOST_ENTRIES) throw new Refusal("The file has more than 10,000 entries, which is the limit.");
    open = undefined;
  };
  for (const [token] of text.matchAll(/\r\n?|\n|;[^\r\n]*|[{}]|[^\r\n;{}]+/g)) {
    if (/^[\r\n]/.test(token)) number++;
    else if (token === "}") close(true);
    else if (token === "{") {
      // The entry before lacks its brace, and took this one's name for a row.
      const name = open ? (open.lines.at(-1)?.text.trim() ?? "") : title;
      close(false);
      [open, title] = [{ title: name, start: number, lines: [] }, ""];
    } else if (!token.startsWith(";") && token.trim()) {
      if (open) open.lines.push({ number, text: token });
      else title = token.trim();
    }
  }
  close(false);
  if (entries.length === 0) throw new Refusal("There is no entry here. One looks like: name { 0.5 0 0 0.5 0 0 1 }");
  return entries;
}

/** The format is ASCII. Old files have other code pages in their comments, which need not be read rightly. */
export function readFractint(bytes: Uint8Array): Entry[] {
  const text = new TextDecoder().decode(bytes);
  if (text.slice(0, 100).includes("\0")) throw new Refusal("This is not plain text. Save it again as UTF-8.");
  return parseFractint(text);
}

export function entryNamed(entries: Entry[], name: string): Entry {
  const wanted = name.trim().normalize();
  const entry =
    entries.find((each) => each.name === wanted) ??
    entries.find((each) => each.name.toLowerCase() === wanted.toLowerCase());
  if (!entry) throw new Refusal(`There is no entry "${name}". ${suggest(name, entries)}`);
  return entry;
}
