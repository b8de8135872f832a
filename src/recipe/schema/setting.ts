/**
 * The kinds of setting. One declaration gives a setting's validation, its default, its control and tooltip,
 * and the wording of its error.
 */
import * as z from "zod";
import { type Color, parseCssColor, type Vec3 } from "../color.ts";
import { AXES } from "../axes.ts";
import { MAX_COORDINATE, MAX_RADIANCE } from "../limits.ts";
import { formatCount } from "../refusal.ts";

export interface Words {
  label: string;
  help: string;
  /** Whether it has any effect, given the other settings of its group. The panel hides it if not. */
  when?: (group: Record<string, unknown>) => boolean;
}

/** For `when`: another setting of the group has one of these values. */
export const is =
  (key: string, ...values: unknown[]) =>
  (group: Record<string, unknown>) =>
    values.includes(group[key]);

/** For `when`: another setting of the group is on, above 0, or not empty. */
export const has = (key: string) => (group: Record<string, unknown>) => {
  const value = group[key];
  return Array.isArray(value) ? value.length > 0 : Boolean(value) && value !== "none";
};

export const not = (when: NonNullable<Words["when"]>) => (group: Record<string, unknown>) => !when(group);

export type Control =
  | { kind: "number"; min: number; max: number; step?: number }
  | { kind: "vector"; min: number; max: number; step?: number }
  | { kind: "choice"; options: readonly string[] }
  | { kind: "color" | "flag" | "text" };

export interface Setting extends Words {
  /** Completes "must be ...". */
  expects: string;
  control?: Control;
}

export const settings = z.registry<Setting>();

/** A setting with no `default` may be left out, and then is absent. */
type Declared<Value, Spec> = Spec extends { default: unknown }
  ? z.ZodDefault<z.ZodType<Value, Value>>
  : z.ZodOptional<z.ZodType<Value, Value>>;
type Spec<Value> = Words & { default?: Value };

function declare<Value, Given extends Spec<Value>>(
  schema: z.ZodType<Value, Value>,
  spec: Given,
  expects: string,
  control?: Control,
) {
  const declared =
    spec.default === undefined ? schema.optional() : schema.default(() => structuredClone(spec.default) as never);
  settings.add(declared, { label: spec.label, help: spec.help, when: spec.when, expects, control });
  return declared as Declared<Value, Given>;
}

interface Range {
  min: number;
  max: number;
  /** The part of the range that the slider covers. */
  slider?: [number, number];
}

const between = ({ min, max }: Range) => `between ${formatNumber(min)} and ${formatNumber(max)}`;
const formatNumber = (value: number) => (Number.isInteger(value) ? formatCount(value) : String(value));
const sliderOf = (range: Range) => ({ min: range.slider?.[0] ?? range.min, max: range.slider?.[1] ?? range.max });

export const number = <Given extends Spec<number> & Range>(spec: Given) =>
  declare<number, Given>(z.number().min(spec.min).max(spec.max), spec, `a number ${between(spec)}`, {
    kind: "number",
    ...sliderOf(spec),
  });

export const integer = <Given extends Spec<number> & Range>(spec: Given) =>
  declare<number, Given>(z.int().min(spec.min).max(spec.max), spec, `a whole number ${between(spec)}`, {
    kind: "number",
    ...sliderOf(spec),
    step: 1,
  });

export const fraction = <Given extends Spec<number> & Partial<Range>>(spec: Given) =>
  number({ ...spec, min: 0, max: 1 });

/** A distance in the scene's units. */
export const length = <Given extends Spec<number> & Partial<Range>>(spec: Given) =>
  number({ ...spec, min: 0, max: MAX_COORDINATE });

export function vector<Given extends Spec<Vec3> & Partial<Range> & { isWhole?: boolean }>(spec: Given) {
  const range = { min: -MAX_COORDINATE, max: MAX_COORDINATE, ...spec };
  const component = (spec.isWhole ? z.int() : z.number()).min(range.min).max(range.max);
  const expects = `three ${spec.isWhole ? "whole " : ""}numbers ${between(range)}`;
  return declare<Vec3, Given>(z.tuple([component, component, component]), spec, expects, {
    kind: "vector",
    ...sliderOf(range),
    step: spec.isWhole ? 1 : undefined,
  });
}

function colorUpTo<Given extends Spec<Color>>(max: number, spec: Given) {
  const channel = z.number().min(0).max(max);
  const schema = z.union([z.tuple([channel, channel, channel]), z.string().refine(parseCssColor)]);
  return declare<Color, Given>(schema, spec, `a CSS colour, or three linear numbers ${between({ min: 0, max })}`, {
    kind: "color",
  });
}

/** The share of light that a surface gives back. */
export const reflectance = <Given extends Spec<Color>>(spec: Given) => colorUpTo(1, spec);

/** The colour of a light, which may be brighter than white. */
export const radiance = <Given extends Spec<Color>>(spec: Given) => colorUpTo(MAX_RADIANCE, spec);

export function choice<const Option extends string>(
  options: readonly Option[],
  spec: Words & { default: NoInfer<Option> },
) {
  const expects = `one of ${options.map((option) => `"${option}"`).join(", ")}`;
  return declare<Option, typeof spec>(z.enum(options), spec, expects, { kind: "choice", options });
}

export const axis = (spec: Words) => choice(AXES, { ...spec, default: "y" });

export const flag = (spec: Words & { default: boolean }) =>
  declare<boolean, typeof spec>(z.boolean(), spec, "true or false", { kind: "flag" });

export const text = <Given extends Spec<string>>(spec: Given) =>
  declare<string, Given>(z.string().max(1000), spec, "text of up to 1,000 characters", { kind: "text" });

/** With no folder, so that a recipe from a stranger cannot reach into the rest of a disk. */
export const fileName = (spec: Words) =>
  declare<string, Words>(z.string().regex(/^[^/\\\0]{1,255}$/), spec, "the name of a file, with no folder", {
    kind: "text",
  });

/** Text or a number, which mean the same when they read the same. */
const seedValue = z.union([z.string().max(200), z.number().transform(String)]);
const SEED_EXPECTS = "a number, or text of up to 200 characters";

export const seed = (spec: Words & { default: string }) =>
  described(seedValue.default(spec.default), spec, SEED_EXPECTS, { kind: "text" });

export const optionalSeed = (words: Words) => described(seedValue.optional(), words, SEED_EXPECTS, { kind: "text" });

export function described<Schema extends z.ZodType>(
  schema: Schema,
  { label, help, when }: Words,
  expects: string,
  control?: Control,
): Schema {
  settings.add(schema, { label, help, when, expects, control });
  return schema;
}

/** Settings that belong together. Left out, they all take their defaults. */
export const group = <Schema extends z.ZodType>(schema: Schema, words: Words) =>
  described(schema.prefault({} as never), words, "an object");

/** Settings that, left out, are absent together. */
export const optionalGroup = <Schema extends z.ZodType>(schema: Schema, words: Words) =>
  described(schema.optional(), words, "an object");

export function list<Item extends z.ZodType>(
  item: Item,
  spec: Words & { min?: number; max: number; default?: z.input<Item>[] },
) {
  const { min = 0, max } = spec;
  const expects = `a list of ${min ? `${min} to` : "at most"} ${formatCount(max)} items`;
  return described(
    z
      .array(item)
      .min(min)
      .max(max)
      .prefault(spec.default ?? []),
    spec,
    expects,
  );
}

/** An item of a list, which cannot be left out. */
export function item<Inner extends z.ZodType>(declared: z.ZodOptional<Inner>): Inner {
  settings.add(declared.unwrap() as z.ZodType, settings.get(declared as z.ZodType)!);
  return declared.unwrap();
}

/** Refuses one key of a group for how it sits with the others. `expects` completes "must be ...". */
export function demand(context: z.RefinementCtx, holds: boolean, key: string, expects: string): void {
  if (!holds) context.addIssue({ code: "custom", path: [key], params: { expects } });
}

export function checkCorners({ min, max }: { min: Vec3; max: Vec3 }, context: z.RefinementCtx): void {
  const isOrdered = min.every((low, axis) => low <= max[axis]!);
  if (!isOrdered) demand(context, false, "min", `no greater than max, ${JSON.stringify(max)}, on every axis`);
}
