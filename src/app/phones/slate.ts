import type { Seat, SeatAsk } from '../../engine/phones';
import type { PhoneRoll } from '../../link/phone-messages';
import type { Reply } from '../../views/asks';
import { newToken } from '../link/line';
import { recall, remember } from '../remembered';

interface Written {
  version: string;
  /** New for each question, and random, so that it tells a phone nothing of what happened between. */
  ticket: string;
  replies: Record<string, Reply>;
  /** By campaign and member. */
  hitDice: Record<string, { after: number | null; counts: Record<number, number> }>;
}

function replyTo({ question, rolled }: SeatAsk, value: number | string | null): Reply | null {
  if (!rolled)
    return question.choices.some((choice) => choice.value === value)
      ? { kind: 'choice', value: String(value) }
      : null;
  if (value === null) return { kind: 'phone', value: rolled.value };
  const fits = typeof value === 'number' && value >= question.min && value <= question.max;
  return fits ? { kind: 'typed', value } : null;
}

/** The phones' answers to the open question, and their Hit Dice. It outlives a reload of the laptop's page. */
export class Slate {
  private written = JSON.parse(recall('phones said') ?? 'null') as Written | null;

  /** Wipes the answers, unless they are to this question. `isSameQuestion` carries them over a change that left it open. */
  turnTo(version: string, isSameQuestion: boolean): void {
    if (version === this.now.version) return;
    this.write({ version, ...(!isSameQuestion && { ticket: newToken(), replies: {} }) });
  }

  replyFor({ key }: SeatAsk): Reply | undefined {
    return this.now.replies[key];
  }

  rollsOf({ asks }: Seat): PhoneRoll[] {
    return asks.map((ask, index) => {
      const reply = this.replyFor(ask);
      const dice = (reply?.kind === 'phone' && ask.rolled?.dice) || null;
      const answer = reply && 'value' in reply ? { value: reply.value, dice } : null;
      return { ...ask.question, ticket: this.ticketFor(index), answer };
    });
  }

  /** A typed number can be corrected, but dice are thrown once: what was rolled stands, and what was typed is not rolled. */
  answer({ asks }: Seat, ticket: string, value: number | string | null): void {
    const ask = asks.find((_, index) => this.ticketFor(index) === ticket);
    const reply = ask && replyTo(ask, value);
    if (!reply || (this.replyFor(ask) ?? reply).kind !== reply.kind) return;
    this.write({ replies: { ...this.now.replies, [ask.key]: reply } });
  }

  hitDiceOf(whose: string, { restedAt }: Seat): Record<number, number> {
    const chosen = this.now.hitDice[whose];
    return chosen?.after === restedAt ? chosen.counts : {};
  }

  chooseHitDice(whose: string, seat: Seat, sides: number, count: number): void {
    if (!seat.character.hitDice.some((pool) => pool.sides === sides && count <= pool.left)) return;
    const counts = { ...this.hitDiceOf(whose, seat), [sides]: count };
    this.write({ hitDice: { ...this.now.hitDice, [whose]: { after: seat.restedAt, counts } } });
  }

  private get now(): Written {
    return (this.written ??= { version: '', ticket: newToken(), replies: {}, hitDice: {} });
  }

  private ticketFor(index: number): string {
    return `${this.now.ticket} ${index}`;
  }

  private write(change: Partial<Written>): void {
    this.written = { ...this.now, ...change };
    remember('phones said', JSON.stringify(this.written));
  }
}
