import { recover, DEADLY } from '../party/exhaustion';
import type { Campaign } from '../state/campaign';
import { afterHunger } from '../food/hunger';
import { layDown } from './parting';
import type { Animal } from '../state/animals';
import { STAT_BLOCKS } from '../state/stat-blocks';
import { stopClock, type Table } from '../state/table';
import { canMove } from './stable';
import { animalsOf } from '../party/roster';
import type { Group } from '../state/group';
import { say } from '../basics/sentences';
import { plural } from '../basics/words';

export function animalMaxHp(c: Campaign, { kind, exhaustion }: Animal): number {
  const { hp } = STAT_BLOCKS[kind];
  return c.house.ladder === '2014' && exhaustion.length >= 4 ? Math.floor(hp / 2) : hp;
}

/** The share of its speed that an animal has left. `halved` is any other halving, which does not stack. */
export function speedShare(c: Campaign, animal: Animal, halved = false): number {
  if (!canMove(c, animal)) return 0;
  const level = animal.exhaustion.length;
  if (!level || c.house.ladder === '2014') return halved || level >= 2 ? 0.5 : 1;
  return (1 - (5 * level) / STAT_BLOCKS[animal.kind].speedFeet) * (halved ? 0.5 : 1);
}

/** Applies what their HP and exhaustion now mean. Call it after any change to them. */
export function settleAnimals(c: Campaign, table: Table, animals: readonly Animal[]): void {
  for (const animal of animals) animal.hp = Math.min(animal.hp, animalMaxHp(c, animal));
  const dying = animals.filter((animal) => !animal.dead && animal.exhaustion.length >= DEADLY);
  for (const animal of dying) kill(animal);
  if (!dying.length) return;
  const text = say`${dying} ${plural(dying.length, 'dies', 'die')} of exhaustion.`;
  table.tell?.({ kind: 'animals', rule: 'exhaustion.ladder', to: 'all', weight: 'turning', text });
  stopClock(table, 'animals', text);
  for (const animal of dying) layDown(c, table, animal);
}

export function kill(animal: Animal): void {
  Object.assign(animal, { dead: true, hp: 0, riding: false });
}

/** By the house rule, a dog's weariness from running clears only as its team's running time is paid back. */
function sleepOff(c: Campaign, animal: Animal): void {
  if (c.house.animals.fatigue === 'adventure') return recover(c, animal, 'long');
  animal.exhaustion = animal.exhaustion.filter(
    (cause) => cause === 'hunger' || (cause === 'march' && animal.ranHalfMinutes > 0),
  );
}

export function healOvernight(c: Campaign, g: Group): void {
  for (const animal of animalsOf(c, g)) {
    if (animal.dead || animal.lost) continue;
    if (animal.exhaustion.length) sleepOff(c, animal);
    animal.hp += afterHunger(c, animal.daysWithoutFood, animalMaxHp(c, animal) - animal.hp);
  }
}
