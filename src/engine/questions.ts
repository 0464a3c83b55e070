import { number } from '../rules/basics/words';
import { refuse } from '../rules/basics/refusal';
import type { Ask, Reply } from '../views/asks';

/** Thrown to end a run at a question. The command runs again from the start once it is answered. */
export class Unanswered extends Error {
  constructor(readonly asks: Ask[]) {
    super('The table has been asked for a roll.');
  }
}

export function checkReply(ask: Ask, reply: Reply | undefined): Reply {
  if (ask.choices) {
    const offered = reply?.kind === 'choice' && ask.choices.some(({ value }) => value === reply.value);
    return offered ? reply : refuse(`Make a choice for ${ask.name}.`, ask.key);
  }
  if (!reply || reply.kind === 'choice') refuse('Enter this roll, or let the app roll it.', ask.key);
  if (reply.kind === 'outcome' && ask.needs !== 'outcome') refuse('This roll needs its number.', ask.key);
  if (
    reply.kind === 'typed' &&
    !(Number.isInteger(reply.value) && reply.value >= ask.min && reply.value <= ask.max)
  ) {
    refuse(`Enter a whole number from ${number(ask.min)} to ${ask.max}.`, ask.key);
  }
  return reply;
}

/** Runs a job as far as it can go, and gives what it is then waiting for. */
export function asksOf(job: () => void): Ask[] {
  try {
    job();
    return [];
  } catch (error) {
    if (error instanceof Unanswered) return error.asks;
    throw error;
  }
}
