import { bonusOf, edgeText } from '../rules/basics/dice/results';
import { diceText, type D20Test, type Decision, type DiceRoll } from '../rules/basics/dice/rolls';
import { signed } from '../rules/basics/words';
import type { Answer } from '../storage/records';

/** One roll or choice that the table is asked for. */
export interface Ask {
  key: string;
  name: string;
  /** Whose it is, while the party is split. */
  group?: { id: string; name: string };
  title: string;
  /** Such as "2 of 3". */
  turn?: string;
  why: string;
  /** "+6", or "10d6". */
  roll: string;
  notes: string[];
  /** Those of the notes that change which dice are thrown, which is all that the players are shown. */
  diceNotes: string[];
  dc: number | null;
  needs: 'outcome' | 'total' | 'face' | 'choice';
  choices?: Decision['choices'];
  min: number;
  max: number;
}

export function askForTest(test: D20Test, key: string): Ask {
  const { who, title, why, dc, needs, parts, bonusDice, note } = test;
  const sum = parts.map((part) => `${part.label} ${signed(part.value)}`).join(', ');
  const extras = bonusDice.map((die) => `+d${die.sides} ${die.label}`);
  // A total may hold bonuses that the app has not been told of, so only the absurd is refused.
  const [min, max] = needs === 'face' ? [1, 20] : [-30, 99];
  const diceNotes = [edgeText(test) ?? [], extras].flat();
  return {
    key,
    name: who.name,
    title,
    why,
    roll: signed(bonusOf(test)),
    notes: [...diceNotes, note ?? '', sum].filter(Boolean),
    diceNotes,
    dc,
    needs,
    min,
    max,
  };
}

export function askForRoll(roll: DiceRoll, key: string): Ask {
  const { who, title, why, note, count, sides, bonus } = roll;
  const [min, max] = [count + bonus, count * sides + bonus];
  return {
    key,
    name: who.name,
    title,
    why,
    roll: diceText(roll),
    notes: note ? [note] : [],
    diceNotes: [],
    dc: null,
    needs: 'total',
    min,
    max,
  };
}

export function askForChoice({ who, title, why, note, choices }: Decision, key: string): Ask {
  return {
    key,
    name: who.name,
    title,
    why,
    roll: '',
    notes: note ? [note] : [],
    diceNotes: [],
    dc: null,
    needs: 'choice',
    choices,
    min: 0,
    max: 0,
  };
}

/** Tells apart the rows of someone who must make the same roll more than once. */
export function numbered(asks: readonly Ask[]): Ask[] {
  return asks.map((ask) => {
    const alike = asks.filter(({ name, title }) => name === ask.name && title === ask.title);
    return alike.length > 1 ? { ...ask, turn: `${alike.indexOf(ask) + 1} of ${alike.length}` } : ask;
  });
}

/** What the page may say of a roll: a typed number, a tap on pass or fail, or "roll it for me". */
export type Reply =
  | Extract<Answer, { kind: 'typed' | 'outcome' | 'choice' | 'app' }>
  /** It stands as it fell for the player's phone. The engine works that out again, and `value` is only shown. */
  | { kind: 'phone'; value: number };
