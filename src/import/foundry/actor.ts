import { ABILITIES, ABILITY_NAMES, abilityModifier, type Ability } from '../../rules/basics/abilities';
import { effect } from '../../rules/party/boon-kinds';
import type { ColdProtection } from '../../rules/party/cold-protection';
import { sum } from '../../rules/basics/sums';
import { USUAL_WAGE_CP } from '../../rules/towns/wages';
import { hitDiceOf } from '../classes';
import { boonsFrom, grantedBy, type Feature } from '../features';
import {
  coinsIn,
  conditionOf,
  isGood,
  isScore,
  vetted,
  type About,
  type Character,
  type FoundBoon,
  type Scores,
} from '../found';
import { numberAt, textAt } from '../json';
import { POUNDS_A_KILO } from '../wares';
import { armorOf } from './armor';
import { classesOf, maxHpOf, spellSlots, statBlockDice } from './classes';
import type { Figures } from './figures';
import { isGear, isInUse, isMagic, kindOf, pursesOf } from './items';
import { speedsOf } from './speed';
import { advantagesOf, landVehiclesOf, trainingOf } from './training';
import { markUnread } from './unread';
import { refuse } from '../../rules/basics/refusal';
import { spellsAmong } from '../../rules/party/spell-kinds';

/** What a creature of each size carries, against a Medium one. */
const SIZES = new Map([
  ['tiny', { name: 'Tiny', times: 0.5 }],
  ['lg', { name: 'Large', times: 2 }],
  ['huge', { name: 'Huge', times: 4 }],
  ['grg', { name: 'Gargantuan', times: 8 }],
]);
const CARRYING: About = ['what they can carry', null];

function scoresOf(figures: Figures): Scores {
  return Object.fromEntries(
    ABILITIES.map((ability) => {
      const key = `abilities.${ability}.value`;
      const stored = numberAt(figures.fields, key);
      return [
        ability,
        stored === undefined ? undefined : figures.affected(stored, [key], [ABILITY_NAMES[ability], ability]),
      ];
    }),
  );
}

/** The sheet's weight is free text: "180", "180 lbs.", "97kg". */
function bodyPoundsOf(text: string): number | undefined {
  const [, figure, unit = ''] = /^(\d+(?:[.,]\d\d?)?)\s*(kg|lbs?|pounds)?\.?$/i.exec(text) ?? [];
  return figure
    ? Math.round(Number(figure.replace(',', '.')) * (/kg/i.test(unit) ? POUNDS_A_KILO : 1))
    : undefined;
}

/** A stat block's challenge rating gives the same proficiency bonus as that level would. */
function challengeLevel(figures: Figures): number | undefined {
  const challenge = numberAt(figures.fields, 'details.cr');
  if (challenge === undefined) return undefined;
  figures.doubt('level', 'A stat block has no level, so its challenge rating stands for one.');
  return Math.max(1, Math.floor(challenge));
}

function coldProtectionOf(figures: Figures): ColdProtection {
  const [immune, resists] = [figures.hasCold('traits.di'), figures.hasCold('traits.dr')];
  return immune ? 'cold-immunity' : resists ? 'cold-resistance' : 'none';
}

function featuresOf({ items }: Figures): Feature[] {
  return items
    .filter((item) => ['feat', 'race', 'equipment', 'weapon'].includes(item.type) && isInUse(item))
    .map((item) => ({
      name: item.name,
      alias: item.alias,
      prose: isGear(item) && !isMagic(item) ? '' : textAt(item.fields, 'description.value'),
      isItem: isGear(item),
      hasOptions: item.type === 'feat' && !['race', 'monster'].includes(kindOf(item)),
    }));
}

function boonsOf(figures: Figures, protection: ColdProtection): FoundBoon[] {
  const size = SIZES.get(figures.choice('traits.size', CARRYING));
  return boonsFrom(
    [...featuresOf(figures), { name: figures.flag('powerfulBuild', CARRYING) ? 'Powerful Build' : '' }],
    [...advantagesOf(figures), ...(size ? [grantedBy(size.name, effect('carrying', size.times))] : [])],
    protection !== 'none',
    figures.doubts,
  );
}

export function readActor(actor: unknown, figures: Figures): Omit<Character, 'gear'> {
  const { fields, doubts } = figures;
  const scores = scoresOf(figures);
  if (!Object.values(scores).some(isScore))
    refuse('It is a Foundry actor, but has no ability scores of the dnd5e system.');

  const modifier = (ability: Ability): number =>
    abilityModifier(isScore(scores[ability]) ? scores[ability] : 10);
  const classes = classesOf(figures);
  const isNpc = textAt(actor, 'type') === 'npc';
  const level = classes.length ? sum(classes, (one) => one.levels) : challengeLevel(figures);
  const detail = (key: string): string => textAt(fields, `details.${key}`);
  const sheet = vetted(
    {
      name: textAt(actor, 'name'),
      level,
      scores,
      maxHp: maxHpOf(figures, classes, modifier('con')),
      hitDice: (isNpc && statBlockDice(figures)) || (classes.length ? hitDiceOf(classes) : undefined),
      ...speedsOf(figures, scores.str),
      bodyPounds: bodyPoundsOf(detail('weight')),
      ...armorOf(figures, modifier),
      ...trainingOf(figures, modifier, level ?? 1),
      ...spellSlots(figures, classes),
      spells: spellsAmong(
        figures.items.flatMap(({ type, name, alias }) => (type === 'spell' ? [name, alias] : [])),
      ),
      coins: coinsIn(pursesOf(actor)),
      flaws: detail('flaw'),
      bonds: detail('bond'),
      good: detail('alignment') ? isGood(detail('alignment')) : undefined,
    },
    doubts,
  );
  if (!isScore(scores.dex)) figures.doubt(null, 'AC is worked out as if Dexterity were 10.');
  const coldProtection = coldProtectionOf(figures);
  const character = {
    sheet: isNpc ? { ...sheet, wageCp: USUAL_WAGE_CP } : sheet,
    coldProtection,
    landVehicles: landVehiclesOf(figures),
    // A sheet that has never been played shows 0 HP.
    condition: conditionOf(
      (sheet.maxHp ?? 0) - (numberAt(fields, 'attributes.hp.value') || Infinity),
      numberAt(fields, 'attributes.exhaustion'),
    ),
    boons: boonsOf(figures, coldProtection),
    isNpc,
    doubts,
  };
  markUnread(figures);
  return character;
}
