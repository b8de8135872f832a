/** Writes frames as a GIF, or through ffmpeg as a video. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { extname, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import type { Size } from "../compute/device.ts";
import { checkMovie } from "../jobs/frames.ts";
import { Refusal } from "../recipe/refusal.ts";
import { throughDraft, writeWhole } from "./output.ts";

const ENCODERS = {
  ".mp4": "-c:v libx264 -crf 16 -movflags +faststart -f mp4",
  ".webm": "-c:v libvpx-vp9 -crf 22 -b:v 0 -row-mt 1 -f webm",
};
/** Even sides, and the colours that players assume. */
const COLORS =
  "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1";

export type MovieFormat = keyof typeof ENCODERS | ".gif";

/** None, if the path names a folder for numbered frames. */
export function movieFormatOf(path: string): MovieFormat | undefined {
  const ending = extname(path).toLowerCase();
  if (/^\.(png|exr|mov|mkv|avi|webp|apng)$/.test(ending) && !/[/\\]$/.test(path))
    throw new Refusal(`${path}: The name must end in .gif, .mp4 or .webm, or be a folder for the frames.`);
  return ending === ".gif" || Object.hasOwn(ENCODERS, ending) ? (ending as MovieFormat) : undefined;
}

async function throughFfmpeg(
  draft: string,
  encoder: string,
  { width, height }: Size,
  fps: number,
  frames: AsyncIterable<Uint8Array>,
) {
  const input = `-v error -y -f rawvideo -pix_fmt rgba -s ${width}x${height} -r ${fps} -i pipe:0`;
  const ffmpeg = spawn("ffmpeg", [...`${input} ${COLORS} ${encoder}`.split(" "), `file:${resolve(draft)}`], {
    stdio: ["pipe", "ignore", "pipe"],
  });
  const [complaint, closed] = [text(ffmpeg.stderr), once(ffmpeg, "close")];
  const fed = await pipeline(frames, ffmpeg.stdin).catch((error: NodeJS.ErrnoException) => error);
  // A broken pipe only means that ffmpeg has failed, and it says why.
  const isOurs = fed && !/EPIPE|PREMATURE_CLOSE/.test(String(fed.code));
  if (isOurs) ffmpeg.kill("SIGKILL");
  const [status] = (await closed) as [number | null];
  if (isOurs) throw fed;
  if (status !== 0) throw new Refusal(`ffmpeg failed: ${(await complaint).trim() || "it was stopped."}`);
}

/** All is checked before the first frame is asked for. */
export async function writeMovie(
  path: string,
  size: Size,
  fps: number,
  frames: AsyncIterable<Uint8Array>,
): Promise<void> {
  const format = movieFormatOf(path)!;
  checkMovie(size, fps, format === ".gif");
  if (format === ".gif") return writeWhole(path, (await import("../formats/gif.ts")).encodeGif(size, fps, frames));
  if (spawnSync("ffmpeg", ["-version"]).error)
    throw new Refusal("Video needs ffmpeg, which is not installed. Write a .gif, or frames to a folder, instead.");
  await throughDraft(path, (draft) => throughFfmpeg(draft, ENCODERS[format], size, fps, frames));
}
