import type { RollRecord } from '../rules/basics/journal';
import type { RuleId } from '../rules/basics/rule-titles';
import { inUnits } from '../rules/basics/amounts';
import { unitsOf } from '../rules/state/units';
import { listed } from '../rules/basics/words';
import { isHireling } from '../rules/party/members';
import { groupOf } from '../rules/state/group';
import type { Member } from '../rules/state/party';
import { claimableIn, phoneCharacterOf, phoneQuestionOf } from '../views/players/phone';
import type { Claimable, PhoneCharacter, PhoneQuestion } from '../views/players/phone-view';
import type { Game } from './game';
import { rollForPhone } from './phone-dice';
import { seenOf } from './seen';

/** Of all that is here, only `question` goes to the phone. */
export interface SeatAsk {
  key: string;
  question: PhoneQuestion;
  /** What the laptop's dice give, should the player ask for them. Null for a choice. */
  rolled: { value: number; dice: string } | null;
}

/** What the laptop's page keeps for a claimed character, so that it can answer their phone without the engine. */
export interface Seat {
  character: PhoneCharacter;
  asks: SeatAsk[];
  group: string;
  /** When their last rest ended. Hit Dice are chosen for the rest after it. */
  restedAt: number | null;
}

export interface Seating {
  revision: number;
  claimable: Claimable[];
  seats: Record<string, Seat>;
}

/** The choices that are a player's own to make. Any other is the DM's, and may hold a secret. */
const PLAYERS_CHOICES: RuleId[] = ['rest.comfort', 'food.survival-forage'];

function fallOf({ faces, kept, total }: RollRecord, { needs }: PhoneQuestion): SeatAsk['rolled'] {
  return { value: (needs === 'face' ? kept : total) ?? 0, dice: listed(faces.map(String)) };
}

function asksOf({ head, waiting }: Game, { id }: Member): SeatAsk[] {
  if (!waiting || head.pending?.changing) return [];
  return waiting.asks.flatMap((ask) => {
    const open = waiting.open.get(ask.key);
    if (open?.who.id !== id) return [];
    const isChoice = 'choices' in open;
    if (isChoice ? !PLAYERS_CHOICES.includes(open.rule) : open.roller !== 'player') return [];
    const question = phoneQuestionOf(ask, 'dc' in open);
    const rolled = isChoice ? null : fallOf(rollForPhone(head, ask.key, open).record, question);
    return { key: ask.key, question, rolled };
  });
}

function seatsOf(game: Game, claimed: string[]): Seating['seats'] {
  const { campaign: whole } = game.head;
  const { campaign: seen } = seenOf(game, 'everyone');
  const seats = whole.members
    .filter((member) => !isHireling(member) && claimed.includes(member.id))
    .map((member): [string, Seat] => {
      const now = seen.members.find(({ id }) => id === member.id);
      const { id: group, lastRest } = groupOf(whole, member);
      const character = now ? phoneCharacterOf(seen, now) : phoneCharacterOf(whole, member);
      return [member.id, { character, asks: asksOf(game, member), group, restedAt: lastRest?.to ?? null }];
    });
  return Object.fromEntries(seats);
}

export function seatingOf(game: Game, claimed: string[]): Seating {
  const { campaign: c, revision } = game.head;
  return {
    revision,
    claimable: claimableIn(c),
    seats: inUnits(unitsOf(c, 'players'), () => seatsOf(game, claimed)),
  };
}
