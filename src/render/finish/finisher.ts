import developKernel from "../../../shaders/kernels/develop.wgsl";
import { TONE_ACES, TONE_AGX, TONE_NEUTRAL, TONE_NONE } from "../../../shaders/post/tone.wgsl";
import type { Device, Plane, Rows, Size } from "../../compute/device.ts";
import type { Recipe } from "../../recipe/schema/recipe.ts";
import type { Film } from "../film.ts";
import type { Shot } from "../shot.ts";
import { glowOf } from "./bloom.ts";
import { Darkroom, type Layer, PICTURE_BYTES, windowOf } from "./darkroom.ts";
import { defocus, defocusSource } from "./defocus.ts";
import { colorsOf, DENOISE_REACH } from "./denoise.ts";
import type { Debt } from "./diffusion.ts";
import type { Ditherer } from "./dither.ts";
import type { GlyphPainter } from "./glyphs.ts";

const CURVES = { none: TONE_NONE, neutral: TONE_NEUTRAL, agx: TONE_AGX, aces: TONE_ACES };

export type Bits = 8 | 16;

/** sRGB with straight alpha, top row first. A channel of 16 bits has its low byte first. */
export type Pixels = Uint8Array<ArrayBuffer>;

export interface FinishOptions {
  bits?: Bits;
  /** What `colorsOf` gave for this film, for a picture that is finished again and again as it is edited. */
  colors?: Plane;
  signal?: AbortSignal;
}

/**
 * Turns traced light into one picture: denoising, depth blur, bloom, tone, and then glyphs or dithering.
 *
 * The first film that it sees must show the whole picture, at any size, if `needsOverview`: the effects that
 * reach far are worked out from that one. Then the picture may come in strips.
 */
export class Finisher {
  #finish: Recipe["finish"];
  #room: Darkroom;
  #blurSource?: Layer;
  #glow?: Layer;
  #ditherer?: Ditherer;
  #glyphs?: GlyphPainter;
  #debt?: Debt;

  /** What error diffusion carries from one strip to the next. */
  readonly carried = {
    get: () => this.#ditherer?.diffusion?.debt,
    set: (debt: unknown) => void (this.#debt = debt as Debt | undefined),
  };

  constructor(
    private readonly device: Device,
    private readonly shot: Shot,
    private readonly size: Size,
    private readonly options: FinishOptions = {},
  ) {
    this.#finish = shot.recipe.finish;
    this.#room = new Darkroom(device, options.signal);
  }

  get needsOverview(): boolean {
    const { view, blur, bloom, glyphs } = this.#finish;
    return view === "picture" && (blur > 0 || bloom > 0 || glyphs.mode !== "none");
  }

  /** How many rows a strip's film must have beyond those that are wanted. */
  get reach(): number {
    return this.#finish.denoise ? DENOISE_REACH : 0;
  }

  /** Strips must start on a multiple of this. */
  get blockSide(): number {
    const { method, pixelSize } = this.#finish.dither;
    return method === "none" ? 1 : Math.max(Math.round((pixelSize * this.size.height) / 1000), 1);
  }

  survey(overview: Film): Promise<void> {
    return this.#withRoom(async (room) => void (await this.#developed(room, overview)));
  }

  finish(film: Film, wanted: Rows = film.rows): Promise<Pixels> {
    return this.#withRoom(async (room) => {
      const picture = await this.#pictureOf(room, film, wanted);
      const top = film.rows.first;
      const pixels = new Uint8Array(await picture.read({ first: wanted.first - top, end: wanted.end - top }));
      return this.options.bits === 16 && !this.#isDeep ? widened(pixels) : pixels;
    });
  }

  destroy(): void {
    this.#room.destroy();
  }

  /** Passes, glyphs and dithering are made in 8 bits. */
  get #isDeep(): boolean {
    const { view, glyphs, dither } = this.#finish;
    return this.options.bits === 16 && view === "picture" && glyphs.mode === "none" && dither.method === "none";
  }

  async #withRoom<Result>(work: (room: Darkroom) => Promise<Result>): Promise<Result> {
    const room = new Darkroom(this.device, this.options.signal);
    try {
      return await work(room);
    } finally {
      room.destroy();
    }
  }

  // The rarer effects are loaded when they are first used.
  async #pictureOf(room: Darkroom, film: Film, wanted: Rows): Promise<Plane> {
    const { view, dither } = this.#finish;
    if (view !== "picture") return (await import("./passes.ts")).showPass(room, this.shot, film, view);
    const picture = await this.#developed(room, film);
    if (this.#glyphs) return this.#glyphs(room, film.rows);
    if (dither.method !== "none") {
      this.#ditherer ??= new (await import("./dither.ts")).Ditherer(dither, this.size, this.blockSide, this.#debt);
      await this.#ditherer.apply(room, picture, film.rows, wanted);
    }
    return picture;
  }

  async #developed(room: Darkroom, film: Film): Promise<Plane> {
    const { shot } = this;
    const { exposure, toneMap, bloom, bloomSize, vignette, blur, glyphs } = this.#finish;
    const lasting = this.#room;
    let colors = this.options.colors ?? (await colorsOf(room, shot, film));
    if (blur > 0) {
      this.#blurSource ??= lasting.layer(await defocusSource(lasting, shot, colors, film));
      colors = await defocus(room, shot, colors, film, this.#blurSource);
    }
    this.#glow ??= lasting.layer(bloom > 0 ? await glowOf(lasting, colors, bloomSize) : undefined);

    const picture = room.plane(colors, PICTURE_BYTES * (this.#isDeep ? 2 : 1));
    const look = { gain: 2 ** exposure, curve: CURVES[toneMap], bloom, vignette };
    await room.run(developKernel, {
      size: picture,
      overrides: { IS_DEEP: this.#isDeep },
      bind: { ...this.#glow, window: windowOf(film.picture, film.rows), look, colors, picture },
    });
    if (glyphs.mode !== "none" && shot.typeface) {
      this.#glyphs ??= await (
        await import("./glyphs.ts")
      ).layOutGlyphs(lasting, glyphs, shot.typeface, picture, this.size);
    }
    return picture;
  }
}

function widened(pixels: Pixels): Pixels {
  const wide = new Uint16Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) wide[at] = 257 * pixels[at]!;
  return new Uint8Array(wide.buffer);
}

/** Finishes a film that holds a whole picture. */
export async function finishFilm(device: Device, shot: Shot, film: Film, options?: FinishOptions): Promise<Pixels> {
  const finisher = new Finisher(device, shot, film.picture, options);
  try {
    return await finisher.finish(film);
  } finally {
    finisher.destroy();
  }
}
