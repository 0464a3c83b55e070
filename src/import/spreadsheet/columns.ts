import {
  ABILITIES,
  ABILITY_NAMES,
  SKILL_IDS,
  SKILLS,
  type Ability,
  type Skill,
} from '../../rules/basics/abilities';
import { plainWords } from '../../rules/basics/words';
import { HEADER_UNITS } from './units';

function spelled(ability: Ability): string {
  return `(${ability}|${ABILITY_NAMES[ability].toLowerCase()})`;
}

function forEach<Key extends string>(entries: (readonly [Key, string])[]): Record<Key, string> {
  return Object.fromEntries(entries) as Record<Key, string>;
}

const CHARACTER = '(character|char|pc|player character|hero|(party )?member|adventurer)s?( name)?';
const HP = '(hp|hit ?points|health)';
const EACH = '(each|ea|apiece|(per )?(unit|item|piece))';
const WEIGHT = '(weight|wt|wgt)';
const MASS = '(lbs?|pounds|kgs?|kilo(gram)?s|grams|oz|ounces)';
const PRICE = '(price|cost|value|worth)';

/** Each column's usual headers, as patterns for their plain words. */
const MEMBER_COLUMNS = {
  character: CHARACTER,
  name: '(full )?names?',
  player: 'players?( name)?',
  level: '(character |char |total )?(level|lvl|lv)',
  class: 'class(es)?( (and )?(levels?|lvl))?',
  ...forEach(ABILITIES.map((ability) => [ability, `${spelled(ability)}( score)?`])),
  maxHp: `(max|maximum|total) ?${HP}|(${HP}|hit point) ?(max|maximum|total)`,
  hp: HP,
  currentHp: `(current|cur) ?${HP}|${HP} (current|now|left)`,
  hitDice: 'hit ?(dice|die)|hd',
  speed: '(walk(ing)? |base )?speed|spd|move(ment)?|walk',
  fly: 'fly(ing)?( speed)?',
  bodyPounds: `(body ?)?${WEIGHT}`,
  ac: 'ac|armou?r ?class',
  armor: 'armou?r( worn| type)?',
  shield: 'shield',
  saves: '(saves|saving throws)|(save|saving throw) proficiencies',
  ...forEach(
    ABILITIES.map((ability) => [
      `${ability}-save` as const,
      `${spelled(ability)} ?(save|saving throw)( bonus| mod)?`,
    ]),
  ),
  skills: 'skills|skill proficiencies',
  ...forEach<Skill>(
    SKILL_IDS.map((skill) => [skill, `${plainWords(SKILLS[skill].name)}( skill| bonus| mod)?`]),
  ),
  landVehicles: 'land vehicles|vehicles land',
  slots: '(spell )?slots',
  pactSlots: 'pact (magic|(magic )?slots)',
  cold: 'cold( protection)?',
  resistsCold: 'cold ?resist(ance|ant)?|resists? cold|resistan(ce|t) to cold',
  immuneToCold: 'cold ?immun(e|ity)|immun(e|ity) to cold',
  resistances: '(damage )?resistances?',
  immunities: '(damage )?immunit(y|ies)',
  pp: 'pp|platinum( pieces)?',
  gp: 'gp|gold( pieces)?',
  ep: 'ep|electrum( pieces)?',
  sp: 'sp|silver( pieces)?',
  cp: 'cp|copper( pieces)?',
  coins: 'coins|money|purse|wealth',
  wage: '(daily )?wages?( gp)?',
  exhaustion: 'exhaustion( level)?',
  status: 'on the trip',
  boons: 'boons',
  spells: '(travel |known |prepared )?spells( known| prepared)?|spell list',
  alignment: 'alignment',
  good: 'good( alignment)?',
  flaws: 'flaws?',
  bonds: 'bonds?',
  comfort: 'comfort( or vice)?|vice',
  companion: '(animal )?companion',
  notes: 'notes?',
};

const GEAR_COLUMNS = {
  item: '(items?|gear|equipment|object|thing)( name)?',
  name: 'names?',
  description: '(item )?description',
  owner: 'owner|whose|owned by|belongs to',
  holder: 'holder|carrier|bearer|who|(carried|held) by',
  character: CHARACTER,
  player: 'players?( name)?',
  count: 'quantity|qty|count|amount|number|how many',
  pounds: `(${EACH} )?${WEIGHT}( ${EACH})?|${MASS}( ${EACH})?`,
  totalPounds: `total (${WEIGHT}|${MASS})|${WEIGHT} total`,
  price: `(${EACH} )?${PRICE}( ${EACH})?|(gp|gold)( ${EACH})?`,
  totalPrice: `total ${PRICE}|${PRICE} total`,
  cubicFeet: `(volume|cubic feet)( ${EACH})?`,
  countsAs: 'counts as',
  warmthBonus: 'warmth( bonus)?',
};

export type MemberColumn = keyof typeof MEMBER_COLUMNS;
export type GearColumn = keyof typeof GEAR_COLUMNS;

export const PROSE = ['flaws', 'bonds', 'comfort', 'companion', 'notes'] as const;
export const FREE_TEXT: readonly string[] = [
  'character',
  'name',
  'player',
  'item',
  'description',
  'owner',
  'holder',
  ...PROSE,
];

const UNIT = new RegExp(`\\b(?:in )?(${HEADER_UNITS.join('|')})\\b`);

export interface Column {
  key: string;
  /** As in "Weight (kg)"; empty if the header has none. */
  unit: string;
}

export interface Layout {
  /** A table needs one of these. */
  names: string[];
  columnFor: (header: string) => Column | undefined;
}

function layout(columns: Record<string, string>, names: string[]): Layout {
  const patterns = Object.entries(columns).map(([key, pattern]) => ({
    key,
    pattern: new RegExp(`^(${pattern})$`),
  }));
  const anyKnown = new RegExp(`^(${Object.values(columns).join('|')})$`);
  function columnFor(header: string): Column | undefined {
    if (!header || header.length > 60) return undefined;
    const words = plainWords(header);
    const bare = plainWords(words.replace(UNIT, ''));
    const known = [words, bare].find((one) => anyKnown.test(one));
    const key = known && patterns.find(({ pattern }) => pattern.test(known))?.key;
    return key ? { key, unit: UNIT.exec(words)?.[1] ?? '' } : undefined;
  }
  return { names, columnFor };
}

export const MEMBERS = layout(MEMBER_COLUMNS, ['character', 'name', 'player']);
export const GEAR = layout(GEAR_COLUMNS, ['item', 'name', 'description']);
