import * as z from "zod";
import { MAX_INKS } from "../../../shaders/post/dither.wgsl";
import { focus } from "./camera.ts";
import {
  choice,
  fileName,
  flag,
  fraction,
  group,
  has,
  integer,
  is,
  item,
  list,
  number,
  reflectance,
  text,
} from "./setting.ts";

const dither = z.strictObject({
  method: choice(["none", "bayer", "blueNoise", "diffusion"], {
    label: "Dither",
    default: "none",
    help: "Draws the picture in a few colours: in a crosshatch, as fine grain, or by error diffusion.",
  }),
  bits: integer({
    when: ({ method, inks }) => method !== "none" && String(inks) === "",
    label: "Bits",
    default: 2,
    min: 1,
    max: 8,
    help: "For each of red, green and blue, when there are no inks.",
  }),
  inks: list(item(reflectance({ label: "Ink", help: "One colour." })), {
    label: "Inks",
    when: has("method"),
    max: MAX_INKS,
    help: "The only colours to use.",
  }),
  pixelSize: number({
    when: has("method"),
    label: "Dot size",
    default: 0,
    min: 0,
    max: 20,
    help: "In thousandths of the picture's height, rounded to whole pixels. At 0, one pixel at any size.",
  }),
});

const glyphs = z.strictObject({
  mode: choice(["none", "mono", "color"], {
    label: "Glyphs",
    default: "none",
    help: "Redraws the picture as characters, in one ink or in its own colours.",
  }),
  set: choice(["ascii", "strokes", "digits"], {
    when: ({ mode, characters }) => mode !== "none" && !characters,
    label: "Set",
    default: "ascii",
    help: "The characters to use, if you give none.",
  }),
  characters: text({
    when: has("mode"),
    label: "Characters",
    default: "",
    help: "Your own characters. A space is always among them.",
  }),
  font: fileName({
    when: has("font"),
    label: "Font",
    help: "The name of a .ttf, .otf or .woff file. Left out, JetBrains Mono.",
  }),
  rows: integer({
    when: has("mode"),
    label: "Lines",
    default: 64,
    min: 8,
    max: 256,
    help: "Lines of characters down the picture.",
  }),
  ink: reflectance({ when: is("mode", "mono"), label: "Ink", default: [1, 1, 1], help: "The colour of mono glyphs." }),
  paper: reflectance({
    when: has("mode"),
    label: "Paper",
    default: [0, 0, 0],
    help: "The colour behind the glyphs. On light paper they stand for the dark.",
  }),
});

export const finish = z.strictObject({
  view: choice(["picture", "depth", "normal", "albedo", "id", "variance"], {
    label: "Show",
    default: "picture",
    help: "The picture, or one of the passes that guide its finishing.",
  }),
  denoise: flag({
    label: "Denoise",
    default: true,
    help: "Smooths the noise of few samples, and fades out as they grow.",
  }),
  exposure: number({
    label: "Exposure",
    default: 0,
    min: -20,
    max: 20,
    slider: [-3, 3],
    help: "Brightens or darkens the picture, in stops.",
  }),
  toneMap: choice(["neutral", "agx", "aces", "none"], {
    label: "Tone curve",
    default: "neutral",
    help: "How light brighter than the screen is brought into range.",
  }),
  bloom: fraction({
    label: "Bloom",
    default: 0,
    slider: [0, 0.5],
    help: "The share of the light that spreads into a glow.",
  }),
  bloomSize: fraction({ when: has("bloom"), label: "Bloom size", default: 0.6, help: "How far the glow reaches." }),
  vignette: fraction({ label: "Vignette", default: 0, help: "Darkens the corners." }),
  blur: fraction({ label: "Depth blur", default: 0, help: "Fake depth of field, which needs no new tracing." }),
  blurFocus: focus({ when: has("blur"), help: "The depth that the depth blur keeps sharp." }),
  dither: group(dither, { label: "Dither", help: "A few colours, mixed in patterns." }),
  glyphs: group(glyphs, { label: "Glyphs", help: "The picture as text. It takes the place of dithering." }),
});
