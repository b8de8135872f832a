import { roundUp } from "./layout.ts";

export type Register = "i32" | "v128";

/** WebAssembly text for the one function that a kernel becomes, and the static memory that it uses. */
export class Assembler {
  readonly locals: string[] = [];
  readonly code: string[] = [];
  /** Constant vectors, which are laid out from address 0. */
  readonly pool: Uint8Array[] = [];
  #poolAddresses = new Map<string, number>();
  #labels = 0;
  /** The end of static memory: uniforms and local arrays follow the pool. */
  staticBytes = POOL_BYTES;

  emit(text: string): void {
    this.code.push(text);
  }

  /** Emits `(opening ...body)`. */
  nest(opening: string, body: () => void): void {
    this.emit(`(${opening}`);
    body();
    this.emit(")");
  }

  label(): string {
    return `$label${this.#labels++}`;
  }

  /** Declares a local, and returns the expression that reads it. */
  local(register: Register): string {
    const name = `$${this.locals.length}_`;
    this.locals.push(`(local ${name} ${register})`);
    return `(local.get ${name})`;
  }

  assign(local: string, expression: string): void {
    this.emit(`${local.replace("local.get", "local.set").slice(0, -1)} ${expression})`);
  }

  /** Evaluates an expression here and now, so that later assignments cannot change it. */
  hold(register: Register, expression: string): string {
    const local = this.local(register);
    this.assign(local, expression);
    return local;
  }

  reserve(bytes: number): number {
    const address = this.staticBytes;
    this.staticBytes += roundUp(bytes, 16);
    return address;
  }

  /** V8 builds a `v128.const` from two 64-bit moves at every use; one load is faster. */
  vectorConstant(lanes: Float32Array | Int32Array | Uint8Array): string {
    const bytes = new Uint8Array(lanes.buffer);
    if (bytes.every((byte) => byte === 0)) return "(v128.const i32x4 0 0 0 0)";
    const key = bytes.join();
    if (!this.#poolAddresses.has(key)) this.#poolAddresses.set(key, 16 * (this.pool.push(bytes) - 1));
    if (16 * this.pool.length > POOL_BYTES) throw new Error("The kernel has too many distinct constants.");
    return `(v128.load offset=${this.#poolAddresses.get(key)} (i32.const 0))`;
  }
}

const POOL_BYTES = 8192;
