import { computed, signal, untracked } from "@preact/signals-core";
import { framesOf, type Loop } from "../../jobs/loop.ts";
import { pixelsOf, turned } from "../../jobs/print-size.ts";
import { formatPath, isContainer, parsePath, valueAt } from "../../recipe/edit.ts";
import { MAX_COORDINATE, MAX_FPS, MAX_FRAMES, MAX_SAMPLES } from "../../recipe/limits.ts";
import { Refusal } from "../../recipe/refusal.ts";
import type { Recipe } from "../../recipe/schema/recipe.ts";
import { type Path, settingAt } from "../../recipe/schema/walk.ts";
import { element } from "../dom.ts";
import { recipe, sceneExtent, standIn } from "../store.ts";
import { commissioned, type Form, mainButton, type Tab, withSamples } from "./form.ts";
import { PaperChoice, SCREENS } from "./paper.ts";

const KINDS = { turntable: "Turntable", growth: "Growth", slide: "Sliding cuts", setting: "A setting" };
const FORMATS = { mp4: "MP4", webm: "WebM", gif: "GIF" };
/** Of each list in the recipe, whose settings are offered. */
const MOST_ITEMS = 6;

const paper = new PaperChoice(turned(SCREENS.Small), SCREENS);
const [kind, format] = [signal<Loop["kind"]>("turntable"), signal<keyof typeof FORMATS>("mp4")];
const [setting, from, to] = [signal(""), signal(0), signal(1)];
const [frames, fps, samples, phase] = [signal(100), signal(25), signal(16), signal(0)];

const loop = computed((): Loop =>
  kind.value === "setting"
    ? { kind: "setting", path: parsePath(setting.value), from: from.value, to: to.value }
    : { kind: kind.value },
);

/** The numbers in a recipe that have any effect, with the group that each is in. */
function numericSettings(value: unknown, path: Path = [], group = ""): { path: Path; label: string; group: string }[] {
  if (!isContainer(value)) return [];
  const keys = Array.isArray(value) ? [...value.slice(0, MOST_ITEMS).keys()] : Object.keys(value).slice(0, 100);
  return keys.flatMap((key) => {
    const [at, declared] = [[...path, key], settingAt([...path, key])];
    if (declared?.when?.(value) === false || at[0] === "render") return [];
    const label = declared?.label ?? (typeof key === "number" ? String(key + 1) : key);
    if (declared?.control?.kind === "number") return typeof value[key] === "number" ? { path: at, label, group } : [];
    return declared?.control ? [] : numericSettings(value[key], at, `${group} ${label}`.trim());
  });
}

function settingChoice(form: Form): HTMLSelectElement {
  const select = element("select", { className: "wide", ariaLabel: "Setting to animate" });
  const choose = () => {
    const path = parsePath((setting.value = select.value));
    const { min, max } = settingAt(path)!.control as { min: number; max: number };
    const now = (from.value = valueAt(recipe.peek(), path) as number);
    to.value = Number((now + ((now - min < max - now ? 1 : -1) * (max - min)) / 4).toPrecision(3));
  };
  select.onchange = choose;
  const offered = computed(() => JSON.stringify(numericSettings(recipe.value)));
  form.keep(() => {
    const groups = new Map<string, HTMLOptGroupElement>();
    for (const { path, label, group } of JSON.parse(offered.value) as ReturnType<typeof numericSettings>) {
      if (!groups.has(group)) groups.set(group, element("optgroup", { label: group }));
      groups.get(group)!.append(new Option(label, formatPath(path)));
    }
    select.replaceChildren(...groups.values());
    untracked(() => {
      select.value = setting.value;
      if (select.selectedIndex >= 0) return;
      select.selectedIndex = Math.max(
        [...select.options].findIndex(({ value }) => value.endsWith(".gap")),
        0,
      );
      choose();
    });
  });
  return select;
}

function start(): Promise<void> {
  const size = pixelsOf(paper.size.value);
  const commission = {
    kind: "loop",
    format: format.value,
    loop: loop.value,
    size,
    frames: frames.value,
    fps: fps.value,
  } as const;
  return commissioned(commission, (scene) => withSamples(scene, samples.value));
}

export const loopTab: Tab = {
  label: "Loop",
  help: "A video or a GIF whose last frame flows into its first",
  show(form) {
    const extent = sceneExtent();
    const framesFor = (scene: Recipe) => framesOf(scene, loop.value, extent, paper.size.value);
    const isSetting = () => kind.value === "setting";
    const end = (name: string, value: typeof from) => form.number(name, value, -MAX_COORDINATE, MAX_COORDINATE, false);
    const scrubber = element("input", {
      type: "range",
      className: "wide",
      ariaLabel: "Preview",
      min: "0",
      max: "1",
      step: "0.01",
      value: "0",
    });
    scrubber.oninput = () => (phase.value = scrubber.valueAsNumber);
    // A dragged camera must be the recipe's own, so the preview lasts only while the slider is in use.
    scrubber.onblur = () => (phase.value = scrubber.valueAsNumber = 0);

    form.row("Loop", [form.choice("Kind of loop", kind, KINDS), form.choice("File", format, FORMATS)]);
    form.row("Setting", [settingChoice(form)], isSetting);
    form.row("From", [end("From", from), "to", end("To", to)], isSetting);
    form.row("Preview", [scrubber]);
    paper.show(form, ["px"]);
    form.row("Frames", [
      form.number("Frames", frames, 2, MAX_FRAMES),
      "at",
      form.number("Frames a second", fps, 1, MAX_FPS),
      "a second",
    ]);
    form.row("Samples", [form.number("Samples of each frame", samples, 1, MAX_SAMPLES)]);
    form.hint(() => (framesFor(recipe.value!), `${(frames.value / fps.value).toFixed(1)} seconds`));
    form.row("", [mainButton("Render loop", "It goes on in a hidden tab, and after a reload", start)]);
    form.frame(() => paper.size.value);

    const preview = (scene: Recipe) => {
      try {
        return phase.value > 0 ? framesFor(scene)(phase.value % 1) : scene;
      } catch (error) {
        // The hint says why.
        if (error instanceof Refusal) return scene;
        throw error;
      }
    };
    standIn.value = preview;
    form.undoings.push(() => ([standIn.value, phase.value] = [undefined, 0]));
  },
};
