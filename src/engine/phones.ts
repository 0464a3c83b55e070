import type { RollRecord } from '../rules/basics/journal';
import type { RuleId } from '../rules/basics/rule-titles';
import { inUnits } from '../rules/basics/amounts';
import { unitsOf } from '../rules/state/units';
import { listed } from '../rules/basics/words';
import { isHireling } from '../rules/party/members';
import type { Campaign } from '../rules/state/campaign';
import { groupOf, playedGroup } from '../rules/state/group';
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
  /** The one on whose screens the DM plays them. */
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

function seatOf(game: Game, member: Member, seen: Campaign): Seat {
  const { campaign: whole } = game.head;
  const now = seen.members.find(({ id }) => id === member.id);
  return {
    character: now ? phoneCharacterOf(seen, now) : phoneCharacterOf(whole, member),
    asks: asksOf(game, member),
    group: playedGroup(whole, member.group).id,
    restedAt: groupOf(whole, member).lastRest?.to ?? null,
  };
}

function seatsOf(game: Game, claimed: string[]): Seating['seats'] {
  const { groups, members } = game.head.campaign;
  const seats = groups.flatMap(({ id }) => {
    const players = members.filter((one) => one.group === id && !isHireling(one) && claimed.includes(one.id));
    const seen = players.length > 0 && seenOf(game, id).campaign;
    return seen ? players.map((member): [string, Seat] => [member.id, seatOf(game, member, seen)]) : [];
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
