import { thousands } from './words';

/** Only nonsense is refused; a broken game rule is a warning. `field` is the input to blame, as a dotted path. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly field: string | null = null,
  ) {
    super(message);
  }
}

export function refuse(message: string, field: string | null = null): never {
  throw new Refusal(message, field);
}

export function find<T extends { id: string }>(things: readonly T[], id: string, noun: string): T {
  return things.find((thing) => thing.id === id) ?? refuse(`That ${noun} is no longer in the campaign.`);
}

export function checkRoom(things: readonly unknown[], limit: number, noun: string): void {
  if (things.length >= limit) refuse(`A campaign holds at most ${thousands(limit)} ${noun}.`);
}

/** For looking ahead, where what would be refused is shown instead of failing. `work` must roll no dice. */
export function orRefusal<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
