import fc from "fast-check";
import * as z from "zod";
import { childOf, coreOf, schemaAt, settingAt } from "../src/recipe/schema/walk.ts";

export const seeded = (numRuns) => ({ seed: 20, numRuns });

const between = (min, max) =>
  fc.oneof(
    fc.constantFrom(min, max),
    fc.constantFrom(1e-30, 1e-6, 1).map((small) => Math.min(Math.max(small, min), max)),
    fc.integer({ min: 0, max: 1000 }).map((step) => Math.min(min + ((max - min) * step) / 1000, max)),
  );

/** The numbers that the schema takes, which may be far more than a slider covers. */
function rangeOf(schema) {
  const core = coreOf(schema);
  const { minValue: min, maxValue: max } = core instanceof z.ZodTuple ? core.def.items[0] : core;
  return { min, max };
}

/**
 * Anything that the schema's controls could set at a path, ends included.
 * Some of it fails the checks across keys.
 * @param isWild Whether numbers run to the ends of what a file may say.
 */
export function arbitraryAt(path, isWild = false) {
  const schema = schemaAt(path);
  let control = settingAt(path)?.control;
  if (isWild && control?.min !== undefined) control = { ...control, ...rangeOf(schema) };
  const below = (key) => arbitraryAt([...path, key], isWild);
  const core = coreOf(schema);
  // Corners drawn apart would seldom be in order.
  if (["min", "max"].includes(path.at(-1)))
    return fc.tuple(...Array(3).fill(path.at(-1) === "min" ? between(-4, -1.5) : between(1.5, 4)));
  // Rows of up to 1 stretch by at most 3, so such a map always shrinks.
  if (path.at(-1) === "scale" && path.at(-3) === "maps") return between(0, 0.3);
  switch (control?.kind) {
    case "number":
      return control.step ? fc.integer(control) : between(control.min, control.max);
    case "vector":
      return fc.tuple(...Array(3).fill(control.step ? fc.integer(control) : between(control.min, control.max)));
    case "color":
      return fc.oneof(fc.constantFrom("teal", "#fa3", "rgb(1 2 3)"), fc.tuple(...Array(3).fill(between(0, 1))));
    case "choice":
      return fc.constantFrom(...control.options);
    case "flag":
      return fc.boolean();
    case "text":
      return path.at(-1) === "material" || path.at(-2) === "materials"
        ? fc.constant("one")
        : fc.string({ unit: "grapheme", maxLength: 12 });
  }
  if (path.at(-1) === "path") return fc.stringMatching(/^[01]{0,4}$/);
  if (path.length === 2 && path[0] === "objects") {
    const kinds = Object.keys(core.shape).filter((key) => key !== "material");
    return fc.oneof(...kinds.map((kind) => fc.record({ [kind]: below(kind), material: fc.constant("one") })));
  }
  if (core instanceof z.ZodArray)
    return fc.array(below(0), {
      minLength: Number(["slices", "shapes"].includes(path.at(-1))),
      maxLength: path.at(-1) === "weights" ? 0 : 3,
    });
  if (core instanceof z.ZodRecord) return fc.record({ one: below("one") });
  if (!(core instanceof z.ZodObject)) return fc.constant(undefined);
  const keys = Object.keys(core.shape).filter((key) => childOf(schema, key));
  return fc.record(Object.fromEntries(keys.map((key) => [key, below(key)])), {
    requiredKeys: path.at(-2) === "maps" ? ["scale"] : path.length ? [] : ["materials", "objects"],
  });
}

/** Valid values for a path, with their defaults filled in. */
export const validAt = (path, isWild) =>
  arbitraryAt(path, isWild)
    .map((input) => schemaAt(path).safeParse(JSON.parse(JSON.stringify(input))).data)
    .filter(Boolean);
