import type { Campaign } from '../state/campaign';
import { abilityCheck, beastTest, check } from '../checks/checks';
import { namedRecords } from '../basics/dice/results';
import type { RollRecord } from '../basics/journal';
import { hurt } from '../party/hit-points';
import { armorOf } from '../gear/armor';
import type { Ride } from '../state/pace';
import { HOUR } from '../basics/calendar';
import { rollOne, testOne, type Table } from '../state/table';
import { groupOf, type Group } from '../state/group';
import { say, type Words } from '../basics/sentences';
import { isHireling } from '../party/members';

/** The whole party waits. Delays within an hour of each other overlap, so only the longest counts. */
export function holdUp(c: Campaign, g: Group, minutes: number): void {
  const last = g.handling.holdUp;
  const { since, longest, minutesLeft } =
    last && c.now - last.since < HOUR ? last : { since: c.now, longest: 0, minutesLeft: 0 };
  g.handling.holdUp = {
    since,
    longest: Math.max(longest, minutes),
    minutesLeft: minutesLeft + Math.max(0, minutes - longest),
  };
}

/** The words wait to be asked for, since a forecast has no use for them. */
type Outcome = [text: () => Words, rolls: RollRecord[]];

function delay(c: Campaign, table: Table, { rider }: Ride, most: number, why: string): Outcome {
  const { total, record } = testOne(
    table,
    check(c, rider, 'animal-handling', {
      rule: 'axebeak.temper',
      dc: null,
      why: `${why} Everyone waits ${most} minutes, less this check.`,
    }),
  );
  const minutes = Math.max(1, most - total);
  holdUp(c, groupOf(c, rider), minutes);
  return [() => say`${{ minutes }}`, [record]];
}

function nip(c: Campaign, table: Table, { bird, rider }: Ride): Outcome {
  const why = `${bird.name} nips at ${rider.name}.`;
  const attack = testOne(
    table,
    beastTest(bird, 'Attack', 2, { rule: 'axebeak.temper', dc: armorOf(c, rider).ac, why }),
  );
  if (!attack.passed) return [() => say`nips at ${rider}, and misses`, [attack.record]];
  const damage = rollOne(table, {
    rule: 'axebeak.temper',
    who: bird,
    roller: 'dm',
    title: 'Damage',
    why,
    count: 1,
    sides: 4,
    bonus: 1,
  });
  table.harmed?.(rider, 'axebeak', damage.total);
  hurt(c, table, rider, damage.total);
  return [
    () => say`nips ${rider}${isHireling(rider) ? '' : ` for ${damage.total} damage`}`,
    [attack.record, damage.record],
  ];
}

function buck(c: Campaign, table: Table, ride: Ride): Outcome {
  const { bird, rider } = ride;
  const call = {
    rule: 'axebeak.temper',
    dc: null,
    why: `${bird.name} bucks. If it rolls higher, ${rider.name} is thrown.`,
  } as const;
  const [heave, grip] = table.test([
    beastTest(bird, 'Strength check', 2, call),
    abilityCheck(c, rider, 'dex', call),
  ]);
  const rolls = heave && grip ? [heave.record, grip.record] : [];
  if (!heave || !grip || heave.total <= grip.total) return [() => say`bucks, and ${rider} holds on`, rolls];
  const [wait, more] = delay(c, table, ride, 40, `${bird.name} has run off.`);
  return [() => say`throws ${rider} and runs off for ${wait()}`, [...rolls, ...more]];
}

function sit(c: Campaign, table: Table, ride: Ride): Outcome {
  const [wait, rolls] = delay(c, table, ride, 25, `${ride.bird.name} has sat down.`);
  return [() => say`sits down for ${wait()}`, rolls];
}

function glare(_c: Campaign, _table: Table, { rider }: Ride): Outcome {
  return [() => say`gives ${rider} a withering look`, []];
}

interface Failure {
  ride: Ride;
  failed: RollRecord;
}

const TANTRUMS = [nip, buck, sit, glare];

function throwTantrums(c: Campaign, table: Table, failures: readonly Failure[]): void {
  const why = '1 it nips, 2 it bucks, 3 it sits down, 4 it gives a withering look.';
  const tantrums = failures.map(
    ({ ride, failed }) =>
      ({
        rule: 'axebeak.temper',
        who: ride.bird,
        roller: 'dm',
        title: 'What it does',
        why,
        count: 1,
        sides: 4,
        bonus: 0,
        ride,
        failed,
      }) as const,
  );
  for (const { asked, total, record } of table.roll(tantrums)) {
    const { ride, failed } = asked;
    const { hp } = ride.rider;
    const [deed, rolls] = (TANTRUMS[total - 1] ?? glare)(c, table, ride);

    table.tell?.({
      kind: 'animals',
      rule: 'axebeak.temper',
      who: [ride.rider],
      rolls: [failed, record, ...rolls],
      to: 'all',
      weight: ride.rider.hp < hp ? 'notable' : 'routine',
      text: say`${ride.bird} ${deed()}.`,
    });
  }
}

export function testTempers(c: Campaign, table: Table, rides: readonly Ride[]): void {
  const why = 'Keeping an axebeak in hand.';
  const checks = rides.map(({ bird, rider }) =>
    check(c, rider, 'animal-handling', {
      rule: 'axebeak.temper',
      dc: c.house.dcs.axebeak,
      why,
      note: bird.name,
    }),
  );
  const failures: Failure[] = [];
  table.test(checks).forEach(({ passed, record }, i) => {
    const ride = rides[i] as Ride;
    if (!passed) failures.push({ ride, failed: record });
    else
      table.tell?.({
        kind: 'animals',
        rule: 'axebeak.temper',
        who: [ride.rider],
        rolls: [record],
        to: 'all',
        text: say`${ride.rider} keeps ${ride.bird} in hand.`,
      });
  });
  if (failures.length) throwTantrums(c, table, failures);
}

/** Gives the minutes that the birds spend greeting each other: none if every rider keeps control. */
export function greet(c: Campaign, table: Table, rides: readonly Ride[]): number {
  const why = 'The axebeaks meet. If any rider fails, they stop to greet each other.';
  const results = table.test(
    rides.map(({ bird, rider }) =>
      check(c, rider, 'animal-handling', {
        rule: 'axebeak.greeting',
        dc: c.house.dcs.axebeak,
        why,
        note: bird.name,
      }),
    ),
  );
  const failed = results.find((result) => !result.passed);
  const greeting =
    failed &&
    rollOne(table, {
      rule: 'axebeak.greeting',
      who: failed.asked.who,
      roller: 'dm',
      title: 'Minutes of greeting',
      why,
      count: 1,
      sides: 10,
      bonus: 0,
    });
  table.tell?.({
    kind: 'animals',
    rule: 'axebeak.greeting',
    who: rides.map((ride) => ride.rider),
    rolls: [...namedRecords(results), ...(greeting ? [greeting.record] : [])],
    to: 'all',
    text: greeting
      ? say`The axebeaks stop to greet each other for ${{ minutes: greeting.total }}.`
      : 'The axebeaks meet, and are ridden on past.',
  });
  return greeting?.total ?? 0;
}
