import type { ColdProtection } from '../../rules/party/cold-protection';
import { sum } from '../../rules/basics/sums';
import { signed } from '../../rules/basics/words';
import { unpack } from '../carriers';
import { averageRoll, hitDiceOf, pactSlots, slotsOf, slotTotals, type SpellSlots } from '../classes';
import { boonsFrom, type Feature } from '../features';
import { coinsIn, conditionOf, quoted, raise, vetted, type Found } from '../found';
import { at, listAt, numberAt, textAt } from '../json';
import type { Outfitter } from '../wares';
import { wornBy } from './armor';
import { Build } from './build';
import { listingsOf, mountsOf } from './items';
import { isInUse, replacedIn, total, type Class } from './modifiers';
import { speedsOf } from './speed';
import { advantagesOf, landVehiclesOf, trainingOf } from './training';
import { markUnread } from './unread';
import { spellsAmong } from '../../rules/party/spell-kinds';
import type { Spell } from '../../rules/state/party';

// The numbers by which the file names things.
const FIXED_HIT_POINTS = 1;
const FEAT_CHOICE = 6;
const EXHAUSTION = 4;
const GOOD_ALIGNMENTS = [1, 2, 3];
const DAMAGE_DEFENSE = 2;
const COLD_DEFENSES = { immunity: 23, resistance: 7 } as const;

export function isCharacter(value: unknown): boolean {
  return Array.isArray(at(value, 'stats')) && Array.isArray(at(value, 'classes'));
}

function maxHpOf(build: Build): number | undefined {
  const { stored, classes, level, doubts } = build;
  const [override, base] = [numberAt(stored, 'overrideHitPoints'), numberAt(stored, 'baseHitPoints')];
  const perLevel = sum(
    build.all('bonus', 'hit-points-per-level'),
    (one) => one.value * (one.owner?.levels ?? level),
  );
  if (override || !base) return override || undefined;

  // On an item, the same modifier is what it heals.
  const flat = total(build.always('bonus', 'hit-points').filter((one) => one.group !== 'item'));
  const byHand = numberAt(stored, 'bonusHitPoints') ?? 0;
  const extra = level * build.modifier('con') + perLevel + flat + byHand;

  const fixed = sum(
    classes,
    ({ levels, sides, starting }) =>
      levels * averageRoll(sides) + (starting ? sides - averageRoll(sides) : 0),
  );
  if (numberAt(stored, 'preferences.hitPointType') === FIXED_HIT_POINTS && fixed && fixed !== base)
    doubts.push({
      field: 'maxHp',
      text: `The sheet is set to fixed hit points, which would make it ${fixed + extra}.`,
    });
  if (byHand)
    doubts.push({
      field: 'maxHp',
      text: `It includes ${signed(byHand)} added by hand, which may be temporary.`,
    });
  return base + extra;
}

function isPact({ name, features }: Class): boolean {
  return name === 'Warlock' || [...features.values()].some((feature) => feature.name === 'Pact Magic');
}

function spellSlots({ stored, classes, doubts }: Build): SpellSlots {
  const casting = classes.filter((one) =>
    ['definition', 'subclassDefinition'].some((part) => at(one.stored, `${part}.canCastSpells`) === true),
  );
  const casters = casting
    .filter((one) => !isPact(one))
    .map(({ levels, stored: own }) => ({
      levels,
      divisor: numberAt(own, 'definition.spellRules.multiClassSpellSlotDivisor') || 1,
      roundsUp: numberAt(own, 'definition.spellRules.multiClassSpellSlotRounding') === 2,
    }));
  for (const { name } of casting.filter((one) => isPact(one) && one.name !== 'Warlock'))
    raise(doubts, null, `Pact slots from ${quoted(name)} are left out.`);
  const used = (list: string, level: number): number =>
    numberAt(
      listAt(stored, list).find((one) => numberAt(one, 'level') === level),
      'used',
    ) ?? 0;
  const pact = pactSlots(sum(casting, ({ name, levels }) => (name === 'Warlock' ? levels : 0)));
  return slotsOf(
    slotTotals(casters).map((slots, index) => ({ total: slots, spent: used('spellSlots', index + 1) })),
    { ...pact, spent: used('pactMagic', pact.level) },
  );
}

function coldProtectionOf(build: Build): ColdProtection {
  const custom = listAt(build.stored, 'customDefenseAdjustments').filter(
    (one) => numberAt(one, 'type') === DAMAGE_DEFENSE,
  );
  const [best] = (['immunity', 'resistance'] as const).filter(
    (type) =>
      build.always(type, 'cold', 'all').length ||
      custom.some((one) => numberAt(one, 'adjustmentId') === COLD_DEFENSES[type]),
  );
  return best ? `cold-${best}` : 'none';
}

function featuresOf(build: Build): Feature[] {
  const { stored, classes } = build;
  const feature = (thing: unknown): Feature => ({
    name: textAt(thing, 'definition.name'),
    prose: textAt(thing, 'definition.description'),
  });
  const own = classes.flatMap(({ features, levels }) =>
    [...features.values()].filter(({ level }) => level <= levels),
  );
  const options = listAt(stored, 'options.class').map(feature);
  const arctic =
    options.some(({ name }) => name === 'Arctic') && own.some(({ name }) => name === 'Natural Explorer');
  const replaced = replacedIn(stored, 'race');
  return [
    ...[...own, ...listAt(stored, 'feats').map(feature)].map((one) => ({ ...one, hasOptions: true })),
    ...listAt(stored, 'race.racialTraits')
      .filter((trait) => !replaced.includes(textAt(trait, 'definition.id')))
      .map(feature),
    ...listAt(stored, 'inventory')
      .filter(isInUse)
      .map((item) => ({
        ...feature(item),
        isItem: true,
        ...(at(item, 'definition.magic') !== true && { prose: '' }),
      })),
    { name: textAt(stored, 'background.definition.featureName') },
    { name: arctic ? 'Natural Explorer: Arctic' : '' },
    { name: build.always('carrying-capacity', 'large').length ? 'Powerful Build' : '' },
  ];
}

/** A feat that is taken in place of an increase leaves the increase in the file, unchosen. */
function doubtIncreases(build: Build): void {
  const { stored } = build;
  const chosen = listAt(stored, 'choices.class').filter(
    (choice) => numberAt(choice, 'type') === FEAT_CHOICE && at(choice, 'optionValue'),
  );
  const forFeats = [...chosen, ...listAt(stored, 'feats')].map((one) => textAt(one, 'componentId'));
  const isOpen = build
    .all('bonus', 'choose-an-ability-score')
    .some(({ group, componentId }) =>
      group === 'class' ? !forFeats.includes(componentId) : group !== 'race' || !build.backgroundRaisesScores,
    );
  if (isOpen)
    raise(build.doubts, null, 'The sheet has an ability score increase that has not been chosen yet.');
}

/** Prepared today or not, since that can change each morning. An item's spells go with the item. */
function spellsOf(stored: unknown): Spell[] {
  const granted = ['race', 'class', 'background', 'feat'].flatMap((from) => listAt(stored, `spells.${from}`));
  const learned = listAt(stored, 'classSpells').flatMap((list) => listAt(list, 'spells'));
  return spellsAmong([...learned, ...granted].map((spell) => textAt(spell, 'definition.name')));
}

export function readCharacter(stored: unknown, outfitter: Outfitter): Partial<Found> {
  const build = new Build(stored);
  const { classes, doubts } = build;
  const worn = wornBy(build);
  const alignment = numberAt(stored, 'alignmentId');
  doubtIncreases(build);
  const sheet = vetted(
    {
      name: textAt(stored, 'name'),
      level: classes.length ? build.level : undefined,
      scores: build.scores,
      maxHp: maxHpOf(build),
      hitDice: classes.length ? hitDiceOf(classes) : undefined,
      ...speedsOf(build, worn),
      bodyPounds: numberAt(stored, 'weight') || undefined,
      ...worn,
      ...trainingOf(build),
      ...spellSlots(build),
      spells: spellsOf(stored),
      coins: coinsIn([
        at(stored, 'currencies'),
        ...listAt(stored, 'inventory').map((item) => at(item, 'currency')),
      ]),
      flaws: textAt(stored, 'traits.flaws'),
      bonds: textAt(stored, 'traits.bonds'),
      good: alignment === undefined ? undefined : GOOD_ALIGNMENTS.includes(alignment),
    },
    doubts,
  );
  const exhaustion = listAt(stored, 'conditions').find((one) => numberAt(one, 'id') === EXHAUSTION);
  const coldProtection = coldProtectionOf(build);
  const character = {
    sheet,
    coldProtection,
    landVehicles: landVehiclesOf(build),
    condition: conditionOf(numberAt(stored, 'removedHitPoints'), numberAt(exhaustion, 'level')),
    boons: boonsFrom(featuresOf(build), advantagesOf(build), coldProtection !== 'none', doubts),
    doubts,
  };
  markUnread(build);
  const { gear, carriers } = unpack(listingsOf(build), outfitter, doubts);
  return {
    characters: [{ ...character, gear }],
    carriers: [...carriers, ...mountsOf(build, carriers)].map((one) => ({ ...one, owner: sheet.name })),
  };
}
