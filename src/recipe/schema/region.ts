import * as z from "zod";
import { length, vector } from "./setting.ts";

/** A solid that selects cells. */
export const region = z.strictObject({
  center: vector({ label: "Centre", default: [0, 0, 0], slider: [-2, 2], help: "The middle of the region." }),
  radius: length({ label: "Radius", default: 1, slider: [0, 3], help: "The radius of the region." }),
});
