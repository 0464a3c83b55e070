import { refuse } from '../../rules/command';
import {
  ABILITIES,
  ABILITY_NAMES,
  abilityModifier,
  SKILL_IDS,
  SKILLS,
  type Ability,
  type Skill,
} from '../../rules/party/abilities';
import { sum } from '../../rules/sums';
import { hitDiceOf } from '../classes';
import { boonsFrom } from '../features';
import {
  coinsOf,
  conditionOf,
  isGood,
  isScore,
  quoted,
  toolRank,
  trainings,
  vetted,
  type Character,
  type Scores,
} from '../found';
import { at, isRecord, listAt, numberAt, textAt } from '../json';
import { POUNDS_A_KILO, type Outfitter } from '../wares';
import { classesOf, maxHpOf, spellSlots } from './classes';
import { Figures, type About } from './figures';
import { fieldsOf, isEquipped, isInUse, kindOf, listingsOf, type Item } from './items';

/** Where a skill's key is not its first three letters. */
const SKILL_KEYS: Partial<Record<Skill, string>> = {
  intimidation: 'itm',
  perception: 'prc',
  performance: 'prf',
  'sleight-of-hand': 'slt',
};

/** The most DEX that each armor lets count, unless the item says. */
const DEX_LIMITS = new Map([
  ['light', Infinity],
  ['medium', 2],
  ['heavy', 0],
]);

const UNARMORED = new Map<string, [number, ...Ability[]]>([
  ['mage', [13, 'dex']],
  ['draconic', [13, 'dex']],
  ['unarmoredMonk', [10, 'dex', 'wis']],
  ['unarmoredBarb', [10, 'dex', 'con']],
  ['unarmoredBard', [10, 'dex', 'cha']],
]);

const AC: About = ['AC', null];
const SPEED: About = ['speed', 'speedFeet'];

export function isActor(value: unknown): boolean {
  return isRecord(at(fieldsOf(value), 'abilities')) && isRecord(at(fieldsOf(value), 'attributes'));
}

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

function speedOf(figures: Figures): number | undefined {
  const keys = ['attributes.movement.walk', 'attributes.movement.speeds.walk'];
  const walkIn = (movement: unknown): string => textAt(movement, 'walk') || textAt(movement, 'speeds.walk');
  const species = figures.items.find((item) => item.type === 'race');
  const movements = [at(figures.fields, 'attributes.movement'), at(species?.fields, 'movement')];
  const stored = movements.map(walkIn).find(Boolean) ?? textAt(figures.fields, 'attributes.speed.value');
  const base = /^(\d+(?:\.\d+)?)\s*(ft\.?|feet)?$/.exec(stored)?.[1];
  if (base === undefined) {
    if (stored) figures.doubt('speedFeet', `The sheet’s speed is a formula: ${quoted(stored)}.`);
    return undefined;
  }
  const metric = movements.map((movement) => textAt(movement, 'units')).find(Boolean) === 'm';
  const speed =
    figures.affected(Number(base), [...keys, 'attributes.movement.all'], SPEED) +
    figures.bonus('attributes.movement.bonus', SPEED);
  return Math.round(metric ? speed / 0.3 : speed);
}

function armorOf(
  figures: Figures,
  modifier: (ability: Ability) => number,
): Record<'ac' | 'armor' | 'shield', unknown> {
  const worn = figures.items.filter((item) => item.type === 'equipment' && isEquipped(item));
  const suit = worn.find((item) => DEX_LIMITS.has(kindOf(item)));
  const shield = worn.find((item) => kindOf(item) === 'shield');
  const valueOf = (item: Item): number =>
    (numberAt(item.fields, 'armor.value') ?? 0) +
    (isInUse(item) ? (numberAt(item.fields, 'armor.magicalBonus') ?? 0) : 0);

  const method = figures.choice('attributes.ac.calc', AC);
  const flat =
    numberAt(figures.fields, 'attributes.ac.flat') ?? numberAt(figures.fields, 'attributes.ac.value');
  const [start, ...abilities] = UNARMORED.get(method) ?? [10, 'dex'];
  let base = start + sum(abilities, modifier);
  if (method === 'natural') base = flat ?? base;
  else if (suit) {
    const limit = numberAt(suit.fields, 'armor.dex') ?? DEX_LIMITS.get(kindOf(suit)) ?? 0;
    base = valueOf(suit) + (kindOf(suit) === 'heavy' ? 0 : Math.min(limit, modifier('dex')));
  }
  if (method === 'custom')
    figures.doubt(null, 'The sheet’s AC is a formula, so it is worked out from armor alone.');
  const total = (): number =>
    figures.affected(
      base + (shield ? valueOf(shield) : 0) + figures.bonus('attributes.ac.bonus', AC),
      ['attributes.ac.value'],
      AC,
    );
  return {
    ac: (method === 'flat' || !method ? flat : undefined) ?? total(),
    armor: suit ? kindOf(suit) : 'none',
    shield: !!shield,
  };
}

function trainingOf(figures: Figures): Record<'saves' | 'skills', unknown> {
  const rank = (key: string, about: About): number =>
    figures.affected(numberAt(figures.fields, key) ?? Number(at(figures.fields, key) === true), [key], about);
  const bonuses = (keys: string[], about: About): number => sum(keys, (key) => figures.bonus(key, about));
  const [saves, skills]: [About, About] = [
    ['saves', null],
    ['skills', null],
  ];
  return {
    saves: trainings(ABILITIES, (ability) => ({
      proficiency: figures.flag('diamondSoul')
        ? 1
        : Math.min(1, rank(`abilities.${ability}.proficient`, saves)),
      bonus: bonuses(['bonuses.abilities.save', `abilities.${ability}.bonuses.save`], saves),
    })),
    skills: trainings(SKILL_IDS, (skill) => {
      const key = `skills.${SKILL_KEYS[skill] ?? skill.slice(0, 3)}`;
      const { ability } = SKILLS[skill];
      const athletic = figures.flag('remarkableAthlete') && (ability === 'str' || ability === 'dex');
      const everywhere = ['bonuses.abilities.check', 'bonuses.abilities.skill'];
      return {
        proficiency:
          Math.min(2, rank(`${key}.value`, skills)) ||
          (athletic || figures.flag('jackOfAllTrades') ? 0.5 : 0),
        bonus: bonuses([...everywhere, `abilities.${ability}.bonuses.check`, `${key}.bonuses.check`], skills),
      };
    }),
  };
}

/** The sheet's weight is free text: "180", "180 lbs.", "97kg". */
function bodyPoundsOf(text: string): number | undefined {
  const [, figure, unit = ''] = /^(\d+(?:[.,]\d\d?)?)\s*(kg|lbs?|pounds)?\.?$/i.exec(text) ?? [];
  return figure
    ? Math.round(Number(figure.replace(',', '.')) * (/kg/i.test(unit) ? POUNDS_A_KILO : 1))
    : undefined;
}

export function readActor(actor: unknown, outfitter: Outfitter): Character {
  const figures = new Figures(actor);
  const { fields, items, doubts } = figures;
  const type = textAt(actor, 'type');
  if (type && type !== 'character' && type !== 'npc')
    refuse(`It is a Foundry actor of type ${quoted(type)}, not a character.`);
  const scores = scoresOf(figures);
  const system = textAt(actor, '_stats.systemId') || textAt(actor, 'flags.exportSource.system') || 'dnd5e';
  if (system !== 'dnd5e' || !Object.values(scores).some(isScore))
    refuse('It is a Foundry actor, but has no ability scores of the dnd5e system.');

  const modifier = (ability: Ability): number =>
    abilityModifier(isScore(scores[ability]) ? scores[ability] : 10);
  const classes = classesOf(figures);
  const detail = (key: string): string => textAt(fields, `details.${key}`);
  const sheet = vetted(
    {
      name: textAt(actor, 'name'),
      level: classes.length ? sum(classes, (one) => one.levels) : undefined,
      scores,
      maxHp: maxHpOf(figures, classes, modifier('con')),
      hitDice: classes.length ? hitDiceOf(classes) : undefined,
      speedFeet: speedOf(figures),
      bodyPounds: bodyPoundsOf(detail('weight')),
      ...armorOf(figures, modifier),
      ...trainingOf(figures),
      slots: spellSlots(figures, classes),
      coins: coinsOf((coin) => numberAt(fields, `currency.${coin}`)),
      flaws: detail('flaw'),
      bonds: detail('bond'),
      good: detail('alignment') ? isGood(detail('alignment')) : undefined,
    },
    doubts,
  );
  if (!isScore(scores.dex)) figures.doubt(null, 'AC is worked out as if Dexterity were 10.');
  const features = items.filter((item) => ['feat', 'equipment'].includes(item.type) && isInUse(item));
  return {
    sheet,
    coldProtection: figures.hasCold('traits.di')
      ? 'cold-immunity'
      : figures.hasCold('traits.dr')
        ? 'cold-resistance'
        : 'none',
    landVehicles:
      toolRank(
        numberAt(fields, 'tools.land.value') ??
          Number(listAt(fields, 'traits.toolProf.value').includes('land')),
      ) || undefined,
    // A sheet that has never been played shows 0 HP.
    condition: conditionOf(
      (sheet.maxHp ?? 0) - (numberAt(fields, 'attributes.hp.value') || Infinity),
      numberAt(fields, 'attributes.exhaustion'),
    ),
    boons: boonsFrom([
      ...features.map((item) => item.name),
      figures.flag('powerfulBuild') ? 'Powerful Build' : '',
    ]),
    gear: outfitter.pack(listingsOf(items), doubts),
    doubts,
  };
}
