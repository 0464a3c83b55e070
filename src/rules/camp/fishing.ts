import type { Campaign } from '../state/campaign';
import { fallIn } from '../cold/frigid';
import { beastTest, check, save, type MemberTest } from '../checks/checks';
import type { D20Test } from '../basics/dice/rolls';
import { removeItem } from '../gear/items';
import { countHeld } from '../gear/stock';
import type { RollRecord } from '../basics/journal';
import { bandOf } from '../party/bands';
import type { Member } from '../state/party';
import { inTown, placeHere } from '../map/whereabouts';
import { stowKill } from './gathering';
import { rollOne, testOne, type Table } from '../state/table';
import { groupOf, type Group } from '../state/group';
import { type Words, say } from '../basics/sentences';
import { positionOf } from '../map/position';
import { usualAt } from '../map/spots';
import { measured } from '../basics/amounts';

const TROUT = { id: 'trout', name: 'The trout' };

/** 50 to 70 lb. */
export const TROUT_POUNDS = { count: 4, sides: 6, bonus: 46 };

export function hookCheck(c: Campaign, member: Member): MemberTest {
  return check(c, member, 'survival', {
    rule: 'camp.fishing',
    dc: c.house.dcs.fishing,
    why: 'An hour’s fishing. Success hooks a knucklehead trout.',
  });
}

export function hasTackle(c: Campaign, g: Group): boolean {
  return countHeld(c, bandOf(c, g).holders, 'tackle') > 0;
}

/** What a fisher lacks. The DM may let them fish all the same. */
export function fishingLacks(c: Campaign, g: Group): string[] {
  const { holders } = bandOf(c, g);
  const lacks: [boolean, string][] = [
    [!(placeHere(c, g) ?? usualAt(c, positionOf(c, g))).fishing, 'no known lake'],
    [!hasTackle(c, g), 'no tackle'],
    [!inTown(c, g) && !countHeld(c, holders, 'ice-saw'), 'no saw or boat'],
  ];
  return lacks.filter(([lacking]) => lacking).map(([, what]) => what);
}

export function tugOfWar(c: Campaign, member: Member): [fisher: D20Test, trout: D20Test] {
  const call = {
    rule: 'camp.fishing',
    dc: null,
    why: `${member.name} has hooked a trout. The higher roll wins.`,
  } as const;
  return [
    check(c, member, 'athletics', call),
    { ...beastTest(TROUT, 'Strength check', 2, call), advantages: ['a knucklehead'] },
  ];
}

/** By how much the fisher won; a tie is rolled again. */
function contest(c: Campaign, table: Table, member: Member, rolls: RollRecord[]): number {
  // A table that answers every roll alike would tie for ever.
  for (let tries = 0; tries < 20; tries++) {
    const [fisher, trout] = table.test(tugOfWar(c, member));
    if (!fisher || !trout) break;
    rolls.push(fisher.record, { ...trout.record, title: 'The trout’s Strength check', named: true });
    if (fisher.total !== trout.total) return fisher.total - trout.total;
  }
  return -1;
}

/** Plays out a hooked trout. */
export function playTrout(c: Campaign, table: Table, member: Member, hook: RollRecord): void {
  const g = groupOf(c, member);
  const rolls = [hook];
  const tell = (text: Words): void =>
    table.tell?.({
      kind: 'camp',
      rule: 'camp.fishing',
      who: [member],
      rolls,
      to: 'all',
      text: say`${member} ${text}.`,
    });
  const margin = contest(c, table, member, rolls);
  if (margin > 0) {
    const { total, record } = rollOne(table, {
      ...TROUT_POUNDS,
      rule: 'camp.fishing',
      who: TROUT,
      roller: 'dm',
      title: 'Its weight',
      why: `A knucklehead weighs ${measured('pounds', [50, 70], ' to ')}.`,
    });
    rolls.push(record);
    stowKill(c, g, 'Knucklehead trout', total, 'fatty');
    return tell(say`lands a knucklehead trout of ${{ pounds: total }}`);
  }
  if (margin > -5) return tell('hooks a trout, and it breaks free');

  const footing = testOne(
    table,
    save(c, member, 'dex', {
      rule: 'camp.fishing',
      dc: c.house.dcs.fishingSave,
      why: 'The trout pulls hard. Failure: into the frigid water. Success: the pole is lost.',
    }),
  );
  rolls.push(footing.record);
  tell(footing.passed ? 'loses the trout and the pole, but stays dry' : 'is pulled in by a trout');
  if (!footing.passed) return fallIn(table, member);
  const { holders } = bandOf(c, g);
  const poles = c.items.filter((item) => item.countsAs.includes('tackle') && holders.includes(item.holder));
  const pole = poles.find((item) => item.holder === member.id) ?? poles[0];
  if (pole) removeItem(c, pole, Math.min(1, pole.count));
}
