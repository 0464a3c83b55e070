import { why, type Why } from '../parts';
import { best, sum } from '../../rules/basics/sums';
import { number, percent } from '../../rules/basics/words';
import type { Odds } from '../../forecast/odds';
import type { Cause } from '../../forecast/trial';
import type { RuleId } from '../../rules/basics/rule-titles';

const MEASURES = {
  damage: { title: 'Damage', unit: 'HP' },
  exhaustion: { title: 'Exhaustion', unit: 'levels' },
  con: { title: 'CON lost', unit: 'points' },
};
type Measure = keyof typeof MEASURES;

const CAUSES: Record<Cause, [name: string, measure: Measure, rule: RuleId, remedy: string]> = {
  night: ['Nights in the open', 'damage', 'cold.camp', 'A tent and a bedroll each, or a fire, would help.'],
  'night-under-cover': ['Cold nights under cover', 'damage', 'cold.camp', 'Bedrolls and a fire help most.'],
  axebeak: ['Axebeak bites', 'damage', 'axebeak.temper', 'Birds of a higher rating act up less often.'],
  freezing: ['Freezing', 'con', 'cold.warmth-zero', 'Only a fire gives warmth back.'],
  cold: ['Hours in the cold', 'exhaustion', 'cold.exposure', 'Dry, warm clothing spares the hourly save.'],
  water: ['Frigid water', 'exhaustion', 'water.frigid', 'A trout can pull a fisher in.'],
  burial: ['Burial', 'exhaustion', 'exhaustion.ladder', ''],
  march: ['Forced marches', 'exhaustion', 'travel.forced-march', 'Eight hours a day on foot are free.'],
  hunger: ['Hunger', 'exhaustion', 'food.hunger', 'Only eating well takes it away.'],
  thirst: ['Thirst', 'exhaustion', 'food.water', 'They are marked as without water.'],
  comfort: ['The price of comfort', 'exhaustion', 'rest.comfort', ''],
  foraging: [
    'Untrained foraging',
    'exhaustion',
    'food.survival-forage',
    'Leave it to those trained in Survival.',
  ],
  other: ['Other causes', 'exhaustion', 'exhaustion.ladder', ''],
};

/** What dealt the last blow to most of those who died, to follow "die of". */
export function killerOf({ killers }: Odds): string {
  const [cause = 'other'] = best([...killers], ([, deaths]) => deaths) ?? [];
  return cause === 'freezing' ? 'the cold' : CAUSES[cause][0].toLowerCase();
}

export interface HarmView {
  title: string;
  /** For the whole party, on an average trip. */
  total: string;
  /** The worst first. */
  causes: { name: string; share: number; text: string; why: Why }[];
}

function perTrip({ trips }: Odds, amount: number, measure: Measure): string {
  const each = amount / trips;
  return `${each < 0.05 ? 'under 0.1' : number(each)} ${MEASURES[measure].unit} a trip`;
}

export function harmViews(odds: Odds): HarmView[] {
  const ranked = [...odds.harms].filter(([, amount]) => amount > 0).sort(([, a], [, b]) => b - a);
  return (Object.keys(MEASURES) as Measure[]).flatMap((measure) => {
    const own = ranked.filter(([cause]) => CAUSES[cause][1] === measure);
    const all = sum(own, ([, amount]) => amount);
    const causes = own.map(([cause, amount]) => {
      const [name, , rule, remedy] = CAUSES[cause];
      const toll = `For all of them, on average: ${perTrip(odds, amount, measure)}.`;
      return { name, share: amount / all, text: percent(amount / all), why: why(rule, name, toll, remedy) };
    });
    return all ? { title: MEASURES[measure].title, total: perTrip(odds, all, measure), causes } : [];
  });
}
