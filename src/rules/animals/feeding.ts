import type { Campaign } from '../state/campaign';
import { goWithout, graceFor } from '../food/hunger';
import { evenShare } from '../food/rations';
import { CRUMB, draw } from '../gear/items';
import { poundsHeldOfAny } from '../gear/stock';
import { abilityModifier } from '../basics/abilities';
import { removeLevel } from '../party/exhaustion';
import { counted } from '../basics/words';
import { dietOf, DIETS, eaterOf, EATERS, isBoarded, type Eater } from './feed';
import { settleAnimals } from './health';
import type { Animal } from '../state/animals';
import { STAT_BLOCKS } from '../state/stat-blocks';
import { stopClock, type Table } from '../state/table';
import type { Band } from '../state/conditions';
import { animalsOnTrip, animalsOf, isOnTrip, vehiclesOf } from '../party/roster';
import { bandOf } from '../party/bands';
import type { Group } from '../state/group';
import { say, type Words } from '../basics/sentences';

function digest(c: Campaign, table: Table, animals: Animal[], share: number): void {
  let starving = 0;
  for (const animal of animals) {
    if (share >= 1) {
      animal.daysWithoutFood = 0;
      removeLevel(animal, 'hunger');
    } else if (
      goWithout(c, animal, share, graceFor(c, abilityModifier(STAT_BLOCKS[animal.kind].scores[2])))
    ) {
      animal.exhaustion.push('hunger');
      starving += 1;
    }
  }
  if (!starving) return;
  table.tell?.({
    kind: 'animals',
    rule: 'food.hunger',
    to: 'all',
    weight: 'notable',
    beat: { plight: 'unfed' },
    text: `Hunger brings a level of exhaustion to ${counted(starving, 'animal')}.`,
  });
  settleAnimals(c, table, animals);
}

/** Gives the pounds eaten. Too little is shared evenly, as it is among members. */
function feedKind(
  c: Campaign,
  g: Group,
  table: Table,
  holders: readonly string[],
  eater: Eater,
  animals: Animal[],
): number {
  const diet = dietOf(g, eater);
  const daily = animals.length * c.house.animals.feedPounds[eater];
  const held = poundsHeldOfAny(c, holders, diet);
  const share = evenShare(held / daily);
  let owed = share * daily;
  for (const use of diet) owed -= draw(c, holders, use, owed);

  if (share < 1)
    table.tell?.({
      kind: 'animals',
      rule: DIETS[eater].rule,
      to: 'all',
      weight: 'notable',
      beat: { plight: 'unfed' },
      text: `There is ${share ? 'only a short feed' : 'no feed'} for ${counted(animals.length, eater)}.`,
    });
  digest(c, table, animals, share);
  const withParty = animals.some((animal) => animal.leftAt === null);
  if (withParty && share > 0 && held - share * daily < daily / 2 - CRUMB)
    stopClock(table, 'supplies', `The feed for the ${eater}s has run out.`);
  return share * daily;
}

function feedFrom(c: Campaign, g: Group, table: Table, holders: readonly string[], animals: Animal[]): void {
  const eaten: Words[] = [];
  for (const eater of EATERS) {
    const kind = animals.filter((animal) => eaterOf(animal) === eater);
    const lb = kind.length ? feedKind(c, g, table, holders, eater, kind) : 0;
    if (lb && table.tell) eaten.push(say`${{ pounds: lb }} for ${counted(kind.length, eater)}`);
  }
  if (eaten.length)
    table.tell?.({
      kind: 'animals',
      rule: 'dogs.feed',
      to: 'all',
      text: say`The animals are fed: ${eaten}.`,
    });
}

/** Those who need the stores today. The boarded, and an axebeak that has fed itself, are settled here. */
function stillHungry(c: Campaign, table: Table, animals: Animal[]): Animal[] {
  const fed = animals.filter((animal) => animal.fedItself || isBoarded(c, animal));
  for (const animal of fed) animal.fedItself = false;
  digest(c, table, fed, 1);
  return animals.filter((animal) => !fed.includes(animal));
}

/** `boonMeals` is what boons had left over once the band's members were fed. */
export function feedAnimals(c: Campaign, g: Group, table: Table, band: Band, boonMeals: number): void {
  if (!animalsOf(c, g).length) return;
  const hungry = stillHungry(c, table, animalsOnTrip(c, g));
  const byBoon = hungry.splice(0, boonMeals);
  if (byBoon.length)
    table.tell?.({
      kind: 'animals',
      rule: 'party.boons',
      to: 'all',
      text: `What is left of that feeds ${counted(byBoon.length, 'animal')}.`,
    });
  digest(c, table, byBoon, 1);
  feedFrom(c, g, table, band.holders, hungry);
}

/** Those on the trip that had less than a full feed at the last meal. */
export function unfedDogs(c: Campaign, g: Group): Animal[] {
  return animalsOf(c, g).filter((one) => one.daysWithoutFood > 0 && one.kind === 'dog' && isOnTrip(one));
}

export function lateFeedPounds(c: Campaign, dogs: readonly Animal[]): number {
  return dogs.length * c.house.animals.feedPounds.dog;
}

export function canFeedDogsLate(c: Campaign, g: Group): boolean {
  const dogs = unfedDogs(c, g);
  return (
    dogs.length > 0 &&
    evenShare(poundsHeldOfAny(c, bandOf(c, g).holders, dietOf(g, 'dog')) / lateFeedPounds(c, dogs)) >= 1
  );
}

/** The feed that was missed, from stores that have come to hand since. The next falls due as usual. */
export function feedDogsLate(c: Campaign, g: Group, table: Table): void {
  feedFrom(c, g, table, bandOf(c, g).holders, unfedDogs(c, g));
}

/** Animals left outside a town live off that place's cache, and the loads left with them. */
export function feedThoseLeftBehind(c: Campaign, g: Group, table: Table): void {
  if (!animalsOf(c, g).some((animal) => animal.leftAt !== null)) return;
  const waiting = stillHungry(
    c,
    table,
    animalsOf(c, g).filter((animal) => animal.leftAt !== null && !animal.dead && !animal.lost),
  );
  for (const place of new Set(waiting.map((animal) => animal.leftAt ?? ''))) {
    const loads = [...vehiclesOf(c, g), ...animalsOf(c, g)]
      .filter((one) => one.leftAt === place)
      .map((one) => one.id);
    feedFrom(
      c,
      g,
      table,
      [place, ...loads],
      waiting.filter((animal) => animal.leftAt === place),
    );
  }
}
