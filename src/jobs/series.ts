/** Many pictures of one job. */
import type { Watch } from "./watch.ts";

/** While one picture is built, finished or encoded, the other keeps the device busy. */
const AT_ONCE = 2;

/** Does the work for each item, and gives the results in order. Work against the clock must have the device to itself. */
export async function* inTurn<Item, Result>(
  items: readonly Item[],
  watch: Watch,
  work: (item: Item, watch: Watch) => Promise<Result>,
  atOnce = AT_ONCE,
): AsyncGenerator<Result> {
  const stopping = new AbortController();
  const signal = AbortSignal.any([stopping.signal, ...(watch.signal ? [watch.signal] : [])]);
  const running: Promise<Result>[] = [];
  let [started, done] = [0, 0];
  async function start(index: number): Promise<Result> {
    let own = 0;
    const onProgress = (now: number) => {
      [done, own] = [done + now - own, now];
      watch.onProgress?.(done / items.length);
    };
    signal.throwIfAborted();
    const result = await work(items[index]!, { signal, onProgress, checkpoints: watch.checkpoints });
    done += 1 - own;
    return result;
  }
  const fill = () => {
    for (; running.length < atOnce && started < items.length; started++) {
      running.push(start(started));
      // It is awaited in its turn.
      running.at(-1)!.catch(() => undefined);
    }
  };
  try {
    for (fill(); running.length > 0;) {
      const result = await running.shift()!;
      fill();
      yield result;
    }
  } finally {
    stopping.abort();
    await Promise.allSettled(running);
  }
}

export async function collected<Piece>(pieces: AsyncIterable<Piece>): Promise<Piece[]> {
  const all: Piece[] = [];
  for await (const piece of pieces) all.push(piece);
  return all;
}

/** Bytes that are made only if no checkpoint holds them, and are then kept in one. */
export async function remembered(name: string, watch: Watch, make: (watch: Watch) => Promise<Uint8Array<ArrayBuffer>>) {
  const saved = await watch.checkpoints?.load(name);
  if (saved) return saved.bytes;
  const checkpoints = watch.checkpoints?.within(name);
  const bytes = await make({ ...watch, checkpoints });
  await watch.checkpoints?.save(name, null, bytes);
  await checkpoints?.clear();
  return bytes;
}
