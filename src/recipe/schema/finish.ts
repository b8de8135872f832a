import * as z from "zod";
import { choice, number } from "./setting.ts";

export const finish = z.strictObject({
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
});
