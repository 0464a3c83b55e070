import { Party } from '../../party';

export const HOUR = 60;
export const DAY = 24 * HOUR;

/** Two members in the wild at 08:00, dressed, fed and with nothing rolled ahead. */
export function wanderers({ terrain = 'tundra', diceMode = 'app', ...options } = {}) {
  const gear = { 'Cold weather clothing': 1, 'Winter bedroll': 1 };
  return new Party({ diceMode, ...options })
    .add('Ada', { level: 5, gear, scores: { wis: 14 }, skills: { perception: { proficiency: 1, bonus: 0 } } })
    .add('Oskar', { level: 5, gear })
    .intoTheWild(terrain);
}

export function switchedOn(party, often = 'usual') {
  return party.do({ type: 'setEncounters', often });
}

/** Gives the ground a table of these rows alone. */
export function withRows(party, rows, ground = 'tundra') {
  const table = { name: 'Only these', dice: null, replaces: null, ground };
  const numbered = rows.map((row, i) => ({ from: i + 1, to: i + 1, words: 'Tracks.', ...row }));
  return party.do({ type: 'importTables', tables: [{ ...table, rows: numbered }] });
}

export function addIn(party, minutes) {
  return party.do({ type: 'addEncounter', at: party.c.now + minutes });
}

export const fightWith = (words) => ({ scene: { kind: 'fight', foes: [{ level: 1, words }] } });
