import { ABILITIES, ABILITY_NAMES } from '../../rules/basics/abilities';
import { quoted, type About } from '../found';
import { listAt, textAt } from '../json';
import type { Figures } from './figures';

/** Every field that bears on a figure of Coldtrail's, as "key=value". The first match names the figure. */
const WATCHED: [RegExp, ...About][] = [
  ...ABILITIES.map((ability): [RegExp, ...About] => [
    new RegExp(`^abilities\\.${ability}\\.(value|mod)=`),
    ABILITY_NAMES[ability],
    ability,
  ]),
  [/^attributes\.hp\.(max|tempmax|bonuses)/, 'maximum HP', 'maxHp'],
  [/^attributes\.hd\b/, 'Hit Dice', null],
  [/^attributes\.ac\b/, 'AC', null],
  [/^attributes\.(speed|movement\.(?!swim|climb|burrow|jump|hover|special|ignored))/, 'speed', 'speedFeet'],
  [/^attributes\.encumbrance/, 'what they can carry', null],
  [/^attributes\.exhaustion|^traits\.ci\..*exhaustion/, 'exhaustion', null],
  [/^traits\.d[rivma]\..*\b(cold|all)\b/i, 'cold damage', 'coldProtection'],
  [/^spells\.(spell\d|pact)\b/, 'spell slots', null],
  [/^tools\.land\b/, 'land vehicles', null],
  [/^currency\./, 'coins', null],
  [/^details\.(level|cr)\b/, 'level', 'level'],
  [/^(abilities\.\w+\.(?!max|dc|attack)|bonuses\.abilities|rolls\.ability)/, 'saves or skills', null],
  [/^skills\.(?!ste\b)\w+\.(?!.*passive)/, 'skills', null],
  [/^flags\.midi-qol\.(dis)?advantage\.(all|ability|skill\.(?!ste))/, 'saves or skills', null],
];

/** The same, where the sheet itself holds it and no effect does. */
function storedOddities({ fields }: Figures): string[] {
  return [
    listAt(fields, 'traits.dv.value').includes('cold') && 'vulnerability to cold',
    !!textAt(fields, 'traits.dm.amount.cold') && 'a change to cold damage',
    listAt(fields, 'traits.ci.value').includes('exhaustion') && 'immunity to exhaustion',
  ].filter((text) => text !== false);
}

/** Call it last: whatever bears on a figure, and has been neither applied nor marked, is marked here. */
export function markUnread(figures: Figures): void {
  for (const { key, value, source } of figures.unread()) {
    const [, noun, field = null] = WATCHED.find(([pattern]) => pattern.test(`${key}=${value}`)) ?? [];
    if (noun) figures.doubt(field, `${quoted(source)} changes ${noun} in a way that is left out.`);
  }
  for (const text of storedOddities(figures))
    figures.doubt(null, `The sheet has ${text}, which is left out.`);
}
