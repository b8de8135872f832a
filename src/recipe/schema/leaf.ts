import * as z from "zod";
import { axis, fraction, has, length, number, type Words } from "./setting.ts";

export const LEAF_SHAPES = ["box", "rounded", "sphere", "cylinder", "frame"] as const;

export const rounding = (when?: Words["when"]) =>
  fraction({
    label: "Rounding",
    default: 0.3,
    when,
    help: "The radius of a rounded box's edges, as a share of half its shortest side, in steps of 0.02.",
  });

export const barWidth = (when?: Words["when"]) =>
  number({
    label: "Bar width",
    default: 0.02,
    min: 1e-6,
    max: 1e6,
    slider: [0.002, 0.1],
    when,
    help: "The thickness of a frame's bars. A box too small to be open is solid.",
  });

export const height = z.strictObject({
  axis: axis({ label: "Axis", help: "Leaves rise along it from the low side of their cells." }),
  base: fraction({ label: "Base", default: 0.1, help: "The least height, as a share of the cell's." }),
  byBranch: fraction({ label: "By branch", default: 0.4, help: "The most that the branch's random number adds." }),
  byCell: fraction({ label: "By cell", default: 0.2, help: "The most that the cell's own random number adds." }),
  towers: fraction({ label: "Towers", default: 0, help: "The most that is added to a few of the small cells." }),
  towerDepth: number({
    label: "Tower depth",
    default: 10,
    min: 0,
    max: 64,
    slider: [0, 20],
    when: has("towers"),
    help: "Only cells deeper than this become towers.",
  }),
  towerRadius: length({
    label: "Downtown",
    default: 0,
    slider: [0, 5],
    when: has("towers"),
    help: "Towers dwindle to this distance from the middle. At 0, they do not.",
  }),
});
