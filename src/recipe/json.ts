import { MAX_JSON_VALUES } from "./limits.ts";
import { formatCount, messageOf, Refusal } from "./refusal.ts";

/** The parser cannot be stopped, and takes up to a hundred bytes for each value. So they are counted first. */
function checkValueCount(text: string): void {
  let count = 0;
  for (const mark of text.length > MAX_JSON_VALUES ? "{[," : "")
    for (let at = text.indexOf(mark); at >= 0 && count <= MAX_JSON_VALUES; at = text.indexOf(mark, at + 1)) count++;
  if (count > MAX_JSON_VALUES)
    throw new Refusal(`The file has more than the limit of ${formatCount(MAX_JSON_VALUES)} values.`);
}

export function parseJson(text: string): unknown {
  checkValueCount(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    const message = messageOf(error).replace(
      / in JSON at position (\d+).*/s,
      (_, position: string) => ` on line ${text.slice(0, Number(position)).split("\n").length}`,
    );
    throw new Refusal(`This is not valid JSON: ${message.replace(/\s+/g, " ")}.`);
  }
}
