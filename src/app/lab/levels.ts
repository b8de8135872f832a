import { signal } from "@preact/signals-core";
import type { Box } from "../../generate/geometry.ts";
import { counted, formatCount } from "../../recipe/refusal.ts";
import { showDrawing } from "../overlay/drawing.ts";
import { boxPath } from "../overlay/projection.ts";
import { bench, keepUp, readout, stepper, studied, type Tool } from "./tool.ts";

const FIRST_LEVEL = 3;

export const levels: Tool = {
  label: "Boxes",
  help: "The tree's boxes, level by level",
  show(host) {
    const [level, line, drawn] = [stepper("Level"), readout(), signal<Box[]>([])];
    [level.value.value, level.most.value] = [FIRST_LEVEL, 4 * FIRST_LEVEL];
    host.append(level.row, line);
    return [
      level.stop,
      showDrawing((camera) => ({ thin: drawn.value.map((box) => boxPath(camera, box)).join("") })),
      keepUp(
        line,
        () => ({ ...studied.value, wanted: level.value.value }),
        async ({ variant, wanted }) => {
          const { boxes, count, deepest } = await (await bench).level(variant, wanted).catch((error: Error) => {
            drawn.value = [];
            throw error;
          });
          [drawn.value, level.most.value] = [boxes, deepest];
          const part = boxes.length < count ? ` The largest ${formatCount(boxes.length)} are drawn.` : "";
          line.textContent = `Level ${Math.min(wanted, deepest)} of ${deepest} has ${counted(count, "node")}.${part}`;
        },
      ),
    ];
  },
};
