export interface Command {
  /** As people write them. Ctrl stands for the Command key too. */
  keys: string[];
  help: string;
  run(this: void): unknown;
}
