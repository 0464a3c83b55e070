import type { RuleId } from '../../basics/rule-titles';
import { presetOf } from '../../state/house/presets';
import type { HouseRules } from '../../state/house/schema';
import { partAt } from '../house/setting';

const [HOUSE, RULING] = ['House rule', 'Our ruling'];
const [ADVENTURE, SRD] = ['The adventure’s', 'The SRD’s'];
const ADDED_TO = 'The adventure’s, with house rules';

/** Who wrote a rule, and the settings that must stand as they do by the book for it to be theirs still. */
type Source = [author: string, ...settings: string[]];

/** A rule that is not listed is one that no source has. */
const SOURCES: Partial<Record<RuleId, Source>> = {
  'dice.checks': [SRD],
  'time.calendar': [ADVENTURE],
  'time.light': [ADVENTURE, 'twilightFrom', 'twilightTo'],
  'weather.table': [HOUSE],
  'weather.blizzard': [ADVENTURE],
  'exhaustion.ladder': [SRD],
  'exhaustion.recovery': [SRD, 'recovery'],
  'health.hit-points': [SRD],
  'gear.load': [SRD],
  'gear.winter': [HOUSE],
  'cold.exposure': [
    ADVENTURE,
    'dcs.exposure',
    'clothingSparesSleepers',
    'coldAwake.exposure',
    'coldAsleep.exposure',
  ],
  'cold.camp': [HOUSE],
  'cold.warmth': [HOUSE],
  'cold.warmth-zero': [HOUSE],
  'camp.shelter': [HOUSE],
  'camp.fire': [HOUSE],
  'camp.firewood': [HOUSE],
  'camp.forage': [HOUSE],
  'camp.hunting': [HOUSE],
  'camp.fishing': [ADVENTURE, 'dcs.fishing', 'dcs.fishingSave'],
  'food.rations': [SRD, 'driedPoundsADay', 'freshPoundsADay'],
  'food.hunger': [SRD, 'hunger'],
  'food.water': [HOUSE],
  'food.survival-die': [HOUSE],
  'food.survival-forage': [HOUSE],
  'pack.uses': [HOUSE],
  'pack.items': [HOUSE],
  'pack.spells': [HOUSE],
  'rest.short': [SRD],
  'rest.long': [SRD, 'hunger', 'recovery', 'rests.limits'],
  'rest.limits': [HOUSE],
  'rest.comfort': [HOUSE],
  'rest.stories': [HOUSE],
  'travel.speed': [
    ADVENTURE,
    'distance',
    'animals.slowSleds',
    'speeds.slowSleds',
    'speeds.foot',
    'speeds.snowshoes',
  ],
  'travel.mountain': [ADVENTURE, 'dcs.mountain'],
  'travel.blizzard': [ADVENTURE, 'dcs.blizzard', 'dcs.separation', 'dcs.search'],
  'travel.forced-march': [SRD, 'dcs.forcedMarch'],
  'travel.daily': [HOUSE],
  'dogs.team': [HOUSE],
  'dogs.load': [ADDED_TO, 'animals.dogPullsPounds', 'animals.sledPounds', 'animals.sledWeightAlwaysCounts'],
  'dogs.fatigue': [ADVENTURE, 'animals.fatigue', 'animals.runHours'],
  'dogs.feed': [HOUSE],
  'axebeak.temper': [HOUSE],
  'axebeak.greeting': [HOUSE],
  'axebeak.care': [HOUSE],
  'horses.care': [HOUSE],
  'horses.vehicles': [HOUSE],
  'water.frigid': [ADDED_TO, 'dcs.frigidWater'],
  'hail.damage': [HOUSE],
  'avalanche.slide': [HOUSE],
  'avalanche.burial': [HOUSE],
  'avalanche.rescue': [HOUSE],
  'challenge.checks': [HOUSE],
  'challenge.failures': [HOUSE],
  'challenge.relief': [HOUSE],
  'town.prices': [
    ADDED_TO,
    'animals.tempers',
    'towns.pricesCp.dog',
    'towns.pricesCp.dogsled',
    'towns.pricesCp.axebeak',
  ],
  'town.stay': [HOUSE],
  'supply.requisition': [HOUSE],
  'supply.orders': [HOUSE],
  'supply.wealth': [HOUSE],
  'supply.restrictions': [HOUSE],
  'encounter.check': [ADVENTURE, 'encounters.often', 'encounters.blizzardDie'],
};

/** Whose a rule is, as this campaign plays it. A published rule that has been changed is a house rule. */
export function originOf(house: HouseRules, id: RuleId): string {
  const [author, ...settings] = SOURCES[id] ?? [RULING];
  const book = presetOf(house, 'book');
  const isAsPublished = (path: string): boolean =>
    JSON.stringify(partAt(house, path)) === JSON.stringify(partAt(book, path));
  if (!settings.every(isAsPublished)) return HOUSE;
  return author === SRD ? `${SRD} (${id === 'exhaustion.ladder' ? house.ladder : house.edition})` : author;
}
