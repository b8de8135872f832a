/** Input that Kerf will not take. The message is written for the person who gave it. */
export class Refusal extends Error {
  override name = "Refusal";
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** Puts the name of a file in front of the refusals that come from working on it. */
export function blaming<Result>(name: string, work: () => Result): Result {
  const blame = (error: unknown): never => {
    throw error instanceof Refusal ? new Refusal(`${name}: ${error.message}`) : error;
  };
  try {
    const result = work();
    return result instanceof Promise ? (result.catch(blame) as Result) : result;
  } catch (error) {
    return blame(error);
  }
}

export const formatCount = (count: number) => count.toLocaleString("en");

export const counted = (count: number, thing: string) => `${formatCount(count)} ${thing}${count === 1 ? "" : "s"}`;
