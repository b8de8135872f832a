/** MP4 and WebM, through a browser's WebCodecs. */
import {
  BufferTarget,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  type VideoCodec,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from "mediabunny";
import type { Size } from "../compute/device.ts";
import { clamp } from "../recipe/numbers.ts";
import { Refusal } from "../recipe/refusal.ts";
import type { Bytes } from "./bytes.ts";

/** Those that most players know come first. */
const CODECS: Record<"mp4" | "webm", VideoCodec[]> = { mp4: ["avc", "vp9", "av1"], webm: ["vp9", "vp8", "av1"] };
/** Fine detail in motion needs several times what a film does. */
const BITS_PER_PIXEL = 0.5;

/** The size must be even. */
export async function* encodeVideo(
  format: "mp4" | "webm",
  { width, height }: Size,
  fps: number,
  frames: AsyncIterable<Uint8Array>,
): AsyncGenerator<Bytes> {
  const bitrate = Math.round(clamp(BITS_PER_PIXEL * width * height * fps, 1e6, 1e8));
  const quality = new Quality({ bitrate });
  const codec = await getFirstEncodableVideoCodec(CODECS[format], { width, height, quality, frameRate: fps });
  if (!codec)
    throw new Refusal(
      `This browser cannot write ${format.toUpperCase()} at ${width} x ${height}. Try another format or size.`,
    );
  const target = new BufferTarget();
  const output = new Output({
    target,
    format: format === "mp4" ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat(),
  });
  const source = new VideoSampleSource({ codec, quality });
  output.addVideoTrack(source, { frameRate: fps });
  await output.start();
  try {
    let index = 0;
    for await (const rgba of frames) {
      const init = {
        format: "RGBX",
        codedWidth: width,
        codedHeight: height,
        timestamp: index++ / fps,
        duration: 1 / fps,
      } as const;
      const sample = new VideoSample(rgba, init);
      await source.add(sample).finally(() => sample.close());
    }
    await output.finalize();
  } finally {
    if (output.state === "started") await output.cancel();
  }
  yield new Uint8Array(target.buffer!);
}
