const MOST_STEPS = 500;

/** Undo and redo over values that never change in place. */
export class History<Value> {
  #past: Value[] = [];
  #future: Value[] = [];
  #gesture?: string;

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Notes that `before` is being replaced. Changes in a row that name the same gesture are one step. */
  record(before: Value, gesture?: string): void {
    if (gesture === undefined || gesture !== this.#gesture) this.#past = [...this.#past.slice(1 - MOST_STEPS), before];
    this.#gesture = gesture;
    this.#future = [];
  }

  endGesture(): void {
    this.#gesture = undefined;
  }

  undo(current: Value): Value {
    return this.#move(this.#past, this.#future, current);
  }

  redo(current: Value): Value {
    return this.#move(this.#future, this.#past, current);
  }

  #move(from: Value[], to: Value[], current: Value): Value {
    this.endGesture();
    if (from.length === 0) return current;
    to.push(current);
    return from.pop()!;
  }
}
