import { ABILITIES, ABILITY_NAMES, SKILL_IDS } from '../../rules/basics/abilities';
import { quoted, raise, type About } from '../found';
import type { Build } from './build';
import type { Modifier } from './modifiers';

const SKILLS = SKILL_IDS.filter((skill) => skill !== 'stealth').join('|');

/** Every modifier that bears on a figure of Coldtrail's, as "type subType". The first match names the figure. */
const WATCHED: [RegExp, ...About][] = [
  ...ABILITIES.map((ability): [RegExp, ...About] => [
    new RegExp(` ${ABILITY_NAMES[ability].toLowerCase()}-score$`),
    ABILITY_NAMES[ability],
    ability,
  ]),
  [/ hit-points-per-level$|^set hit-points$/, 'maximum HP', 'maxHp'],
  [/ (innate-)?speed-flying$/, 'fly speed', null],
  [/ ((innate-)?speed(-walking)?|unarmored-movement)$/, 'speed', 'speedFeet'],
  [/armor-class$|base-armor$| ac-max-dex/, 'AC', null],
  [/^(resistance|immunity|vulnerability) (cold|all)$/, 'cold damage', 'coldProtection'],
  [/^(immunity|advantage) exhaustion$/, 'exhaustion', null],
  [/^carrying-capacity |^size (tiny|large|huge|gargantuan)$/, 'what they can carry', null],
  [/ vehicles-land$/, 'land vehicles', null],
  [/spell-slot/, 'spell slots', null],
  [
    new RegExp(`(?<!death)[ -]saving-throws$|ability-checks$| (proficiency-bonus|${SKILLS})$`),
    'saves or skills',
    null,
  ],
];

/** Most advantage is against poison, charm and the like, which no rule here rolls against. */
function isBesideThePoint({ type, restriction }: Modifier): boolean {
  const ofTheTrail = /\b(cold|exhaust|weather|snow|ice|icy|arctic|track|forag|navigat|terrain|swim|climb)/i;
  return type.endsWith('advantage') && !!restriction && !ofTheTrail.test(restriction);
}

/** Call it last: whatever bears on a figure, and has been neither applied nor marked, is marked here. */
export function markUnread(build: Build): void {
  for (const modifier of build.unread().filter((one) => !isBesideThePoint(one))) {
    const { type, subType, source, restriction } = modifier;
    const [, noun, field = null] = WATCHED.find(([pattern]) => pattern.test(`${type} ${subType}`)) ?? [];
    const how = restriction
      ? `only at times, and is left out: ${quoted(restriction)}`
      : 'in a way that is left out';
    if (noun) raise(build.doubts, field, `${source ? quoted(source) : 'The sheet'} changes ${noun} ${how}.`);
  }
}
