import { distance } from "fastest-levenshtein";

const MOST_LISTED = 12;

export interface Candidate {
  name: string;
  /** Other words that a person may have had in mind, such as those of its label. */
  aliases?: string[];
}

/** A sentence that points from a wrong name to the likely right one, or else lists what there is. */
export function suggest(wrong: string, candidates: Candidate[]): string {
  const typed = wrong.slice(0, 100).toLowerCase();
  let best = { name: "", distance: Math.max(1, Math.ceil(typed.length / 3)) + 0.75 };
  for (const { name, aliases = [] } of candidates) {
    const nearest = Math.min(
      ...[name, ...aliases].map((word, index) => distance(typed, word.toLowerCase()) + (index ? 0.5 : 0)),
    );
    if (nearest < best.distance) best = { name, distance: nearest };
  }
  if (best.name) return `Did you mean "${best.name}"?`;
  if (candidates.length === 0) return "There are none.";
  const names = candidates.slice(0, MOST_LISTED).map(({ name }) => name);
  return `There ${names.length === 1 ? "is" : "are"}: ${names.join(", ")}${candidates.length > MOST_LISTED ? " and more" : ""}.`;
}
