import * as z from "zod";
import { choice, demand, has, integer, is, length, not, number, type Words, vector } from "./setting.ts";

const WIDEST_FLAT_VIEW = 179;

export const focus = ({ help, ...words }: Omit<Words, "label">) =>
  length({ ...words, label: "Focus", default: 0, slider: [0, 20], help: `${help} 0 means the target's depth.` });

export const camera = z
  .strictObject({
    projection: choice(["perspective", "orthographic", "fisheye", "panorama"], {
      label: "Projection",
      default: "perspective",
      help: "An orthographic view frames what a perspective one would at the target. A panorama sees all 360 degrees, and stays level.",
    }),
    position: vector({ label: "Position", help: "Where the camera stands. Left out, the camera frames the scene." }),
    target: vector({
      label: "Target",
      help: "The point that it looks at. Left out: the origin, or with no position the scene's centre.",
    }),
    fov: number({
      label: "Field of view",
      when: not(is("projection", "panorama")),
      default: 40,
      min: 0.01,
      max: 360,
      slider: [5, WIDEST_FLAT_VIEW],
      help: "The vertical angle of view, in degrees.",
    }),
    minAspect: number({
      label: "Keep width",
      default: 0,
      min: 0,
      max: 4,
      help: "A picture whose width over height is less than this zooms out, so that its sides are not cropped.",
    }),
    aperture: length({
      label: "Aperture",
      when: is("projection", "perspective", "orthographic"),
      default: 0,
      slider: [0, 0.4],
      help: "The radius of the lens. Wider blurs what is out of focus; 0 is a pinhole.",
    }),
    focus: focus({ when: has("aperture"), help: "The depth that the lens keeps sharp." }),
    blades: integer({
      label: "Blades",
      when: has("aperture"),
      default: 0,
      min: 0,
      max: 16,
      help: "The sides of the aperture, which shape its highlights. Under 3 it is round.",
    }),
    bladeAngle: number({
      label: "Blade angle",
      when: ({ aperture, blades }) => Boolean(aperture) && Number(blades) > 2,
      default: 0,
      min: -360,
      max: 360,
      slider: [0, 120],
      help: "Turns a bladed aperture, in degrees.",
    }),
  })
  .superRefine(({ position, target = [0, 0, 0], fov, projection }, context) => {
    demand(
      context,
      !position || position.some((value, axis) => value !== target[axis]),
      "position",
      "apart from the target",
    );
    demand(
      context,
      fov <= WIDEST_FLAT_VIEW || projection === "fisheye",
      "fov",
      `at most ${WIDEST_FLAT_VIEW}, unless the projection is a fisheye`,
    );
  });
