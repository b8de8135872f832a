import type { Remote } from "comlink";
import type { CpuTable } from "./buffers.ts";
import type { Lane } from "./lane.ts";

/** A lane on a thread of its own, as the platform provides it. */
export interface LaneThread {
  lane: Remote<Lane> | Lane;
  /** Rejects if the thread dies, which would otherwise leave its calls unanswered. */
  failure?: Promise<never>;
  stop(): void;
}

/** What a lane must hold before it runs a band. */
export interface Needs {
  kernel: { id: number; module: WebAssembly.Module };
  tables: CpuTable[];
}

interface Life extends LaneThread {
  /** The ids of the kernels and tables that it has been sent. */
  holds: Set<number>;
  /** Of the calls under way. */
  aborts: Set<(error: Error) => void>;
  death?: Error;
}

/** After so many in a row, it is the work that kills them. */
const MOST_DEATHS = 3;

function die(life: Life, cause: Error): void {
  life.death ??= cause;
  for (const abort of life.aborts) abort(cause);
}

/** One place in the pool. If its thread dies, another is started and takes up its work. */
export class Member {
  #life: Life;
  #deaths = 0;
  #isStopped = false;

  constructor(private readonly startThread: () => LaneThread) {
    this.#life = this.#start();
  }

  /** @param work Must be safe to do again. */
  async perform(needs: Needs, work: (lane: LaneThread["lane"]) => Promise<void>): Promise<void> {
    for (;;) {
      const life = this.#life;
      try {
        await this.#attempt(life, needs, work);
        this.#deaths = 0;
        return;
      } catch (error) {
        if (!life.death || this.#isStopped) throw error;
        if (life !== this.#life) continue;
        if (++this.#deaths >= MOST_DEATHS) throw error;
        life.stop();
        this.#life = this.#start();
      }
    }
  }

  forget(table: number): void {
    if (this.#life.holds.delete(table) && !this.#life.death) void this.#life.lane.removeTable(table);
  }

  stop(): void {
    this.#isStopped = true;
    this.#life.stop();
    die(this.#life, new Error("The device was closed."));
  }

  #start(): Life {
    const life: Life = { ...this.startThread(), holds: new Set(), aborts: new Set() };
    life.failure?.catch((error: Error) => die(life, error));
    return life;
  }

  #attempt(life: Life, { kernel, tables }: Needs, work: (lane: LaneThread["lane"]) => Promise<void>) {
    const { lane, holds, aborts } = life;
    return new Promise((resolve, reject) => {
      if (life.death) throw life.death;
      const sent = tables.filter(({ id }) => !holds.has(id)).map(({ id, bytes }) => lane.addTable(id, bytes));
      if (!holds.has(kernel.id)) sent.push(lane.addKernel(kernel.id, kernel.module));
      for (const { id } of [kernel, ...tables]) holds.add(id);
      aborts.add(reject);
      void Promise.all([...sent, work(lane)])
        .then(resolve, reject)
        .finally(() => aborts.delete(reject));
    });
  }
}
