import { streamBeside } from '../rules/basics/dice/generator';
import type { D20Test, DiceRoll } from '../rules/basics/dice/rolls';
import type { RollRecord } from '../rules/basics/journal';
import type { Answer, Head } from '../storage/records';
import { PlayTable } from './play-table';

/**
 * How an open roll falls when a phone has it rolled. It follows from the campaign's dice and the roll's key, so
 * neither asking again, nor a reload, nor Undo gives another result, and nobody else's roll moves it.
 */
export function rollForPhone(
  { campaign, entryCount }: Head,
  key: string,
  roll: D20Test | DiceRoll,
): { answer: Answer; record: RollRecord } {
  // The clock, and so the key, can stand still from one Hit Die to the next.
  const dice = streamBeside(campaign.dice, `${entryCount} ${key}`);
  const table = new PlayTable({ ...campaign, dice, diceMode: 'app' }, {});
  const [result] = 'sides' in roll ? table.roll([roll]) : table.test([roll]);
  return { answer: Object.values(table.rolled)[0] as Answer, record: result?.record as RollRecord };
}
