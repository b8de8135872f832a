/** The lab's half in the engine's worker. It works on the scene that is on screen. */
import { transfer } from "comlink";
import type { Size } from "../../compute/device.ts";
import { FOR_TRACING, generate } from "../../generate/generate.ts";
import { type Box, NONE } from "../../generate/geometry.ts";
import type { Workshop } from "../../generate/workshop.ts";
import { Comparison, type Row } from "../../lab/compare.ts";
import { heatMapOf } from "../../lab/heat.ts";
import { Specimen } from "../../lab/specimen.ts";
import { type Level, levelOf, type Tour, tourOf } from "../../lab/tour.ts";
import { VARIANTS } from "../../lab/variants.ts";
import { Queries } from "../../query/queries.ts";
import type { Vec3 } from "../../recipe/color.ts";
import { scaledTo } from "../../render/film.ts";
import type { Scene } from "../../render/scene.ts";
import type { Lender, Loan } from "./protocol.ts";

const MOST_BOXES = 1500;
const [LEAST_HEAT_PIXELS, MOST_HEAT_PIXELS] = [1500, 2e6];

export interface Probed {
  point: Vec3;
  distance: number;
  box: Box;
  nodesEntered: number;
}

/** One variant's tree of the scene, and what has been learnt of it. */
interface Study {
  specimen: Specimen;
  queries?: Queries<number>;
  pixelsPerSecond: number;
}

export class LabBench {
  #generated?: { scene: Scene; workshop: Workshop };
  #study?: Study;
  #comparison?: Comparison;

  constructor(private readonly lend: Lender) {}

  /** At whatever size takes about this long. */
  heat(variant: number, seconds: number): Promise<{ picture: ImageBitmap; meanTests: number }> {
    return this.#studying(variant, async (study, { shot, size: full }) => {
      const pixels = Math.min(study.pixelsPerSecond * seconds, MOST_HEAT_PIXELS);
      const size: Size = scaledTo(full, Math.max(pixels, LEAST_HEAT_PIXELS));
      const survey = await study.specimen.survey(shot.recipe, size);
      study.pixelsPerSecond = (size.width * size.height) / Math.max(survey.seconds, 1e-3);
      const { pixels: colors, meanTests } = heatMapOf(survey.bytes);
      const picture = await createImageBitmap(new ImageData(colors, size.width));
      return transfer({ picture, meanTests }, [picture]);
    });
  }

  level(variant: number, level: number): Promise<Level> {
    return this.#studying(variant, ({ specimen }) => levelOf(specimen.tree.nodes, level, MOST_BOXES));
  }

  /** The walk of the ray through a place in the picture. */
  tour(variant: number, place: [number, number]): Promise<Tour> {
    return this.#studying(variant, async ({ specimen }, { shot, size }) =>
      tourOf(specimen.tree, await specimen.replay(shot.recipe, size, place)),
    );
  }

  /** For one point, the nearest surface; for two, what blocks the way between them. */
  probe(variant: number, points: Vec3[]): Promise<Probed | undefined> {
    return this.#studying(variant, async (study, { device }) => {
      const { tree } = study.specimen;
      study.queries ??= new Queries(device, tree);
      const found = await study.queries[points.length > 1 ? "blockedBatch" : "nearestBatch"](points.flat());
      if (found.indices[0] === NONE) return undefined;
      return {
        point: [...found.points] as Vec3,
        distance: found.distances[0]!,
        box: tree.nodes.box(tree.indices.indexOf(found.indices[0]!)),
        nodesEntered: found.nodesEntered[0]!,
      };
    });
  }

  /** A comparison starts with the first variant. */
  measure(variant: number): Promise<Row> {
    return this.lend((loan) => {
      if (variant === 0) this.#comparison = new Comparison(loan.device, this.#workshopOf(loan), loan.shot.recipe);
      return this.#comparison!.measure(VARIANTS[variant]!);
    });
  }

  /** Frees all that it holds. */
  clear(): Promise<void> {
    return this.lend(() => {
      this.#dropStudy();
      this.#generated = this.#comparison = undefined;
    });
  }

  #dropStudy(): void {
    this.#study?.specimen.destroy();
    this.#study?.queries?.destroy();
    this.#study = undefined;
  }

  #workshopOf({ shot: { scene, recipe } }: Loan): Workshop {
    if (this.#generated?.scene !== scene) {
      this.#dropStudy();
      this.#generated = { scene, workshop: generate(recipe, FOR_TRACING) };
    }
    return this.#generated.workshop;
  }

  #studying<Result>(index: number, work: (study: Study, loan: Loan) => Result | Promise<Result>): Promise<Result> {
    return this.lend((loan) => {
      const [workshop, variant] = [this.#workshopOf(loan), VARIANTS[index]!];
      if (this.#study?.specimen.variant !== variant) this.#dropStudy();
      this.#study ??= { specimen: new Specimen(loan.device, workshop, variant), pixelsPerSecond: 0 };
      return work(this.#study, loan);
    });
  }
}
