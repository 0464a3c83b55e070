import { BIGGEST_FIRE } from '../rules/camp/fuel';
import type { Camp } from '../rules/state/camp';
import type { Campaign } from '../rules/state/campaign';
import { maxWarmth, type WarmthTerm } from '../rules/cold/warmth';
import { poundsHeld } from '../rules/gear/stock';
import { bandOf } from '../rules/party/bands';
import { everyoneWith } from '../rules/party/members';
import { best, sum } from '../rules/basics/sums';
import { clockText, HOUR } from '../rules/basics/calendar';
import { conditionsOf } from '../rules/play/time/conditions';
import { capitalised, pounds } from '../rules/basics/words';
import { changeText, warmthSum } from './counters';
import { rehearseNight, type Night } from './night';
import type { Conditions } from '../rules/state/conditions';
import type { Group } from '../rules/state/group';
import { withBedtimeSpells } from '../rules/camp/night-spells';

type FireOrder = Pick<Camp['fire'], 'plan' | 'poundsAnHour'>;

/** The fire control's part where warmth is counted. */
export interface HearthView {
  /** When the sums hold: now, or at bedtime if the fire is lit only then. */
  sumsTitle: string;
  columns: string[];
  sums: { id: string; name: string; cells: string[]; total: string; falling: boolean }[];
  /** `x` and `y` are shares of the plot. */
  plot: {
    lines: { id: string; name: string; freezes: boolean; points: [x: number, y: number][] }[];
    most: number;
    bedtime: number;
    from: string;
    to: string;
  };
  /** `order` is null where no fire is enough. */
  goals: { label: string; hint: string; order: FireOrder | null }[];
}

/** The least wood that makes the night end as `goal` asks, whatever the stores hold. */
function leastWood(
  c: Campaign,
  g: Group,
  goal: (night: Night) => boolean,
): (FireOrder & { pounds: number }) | undefined {
  const tried = (order: FireOrder): Night => {
    const ordered = { ...g, camp: { ...g.camp, fire: { ...g.camp.fire, ...order } } };
    const house = { ...c.house, countFirewood: false };
    return rehearseNight(
      { ...c, house, groups: c.groups.with(c.groups.indexOf(g), ordered) },
      ordered,
      'bedtime',
    );
  };
  if (goal(tried({ plan: 'none', poundsAnHour: 1 }))) return { plan: 'none', poundsAnHour: 1, pounds: 0 };
  const orders = (['night', 'now'] as const).flatMap((plan) => {
    const biggest = tried({ plan, poundsAnHour: BIGGEST_FIRE });
    if (!goal(biggest)) return [];
    let [tooSmall, enough] = [0, BIGGEST_FIRE];
    while (enough - tooSmall > 1) {
      const poundsAnHour = (tooSmall + enough) >> 1;
      if (goal(tried({ plan, poundsAnHour }))) enough = poundsAnHour;
      else tooSmall = poundsAnHour;
    }
    return {
      plan,
      poundsAnHour: enough,
      pounds: Math.ceil((enough * (biggest.after.now - (plan === 'now' ? c.now : biggest.bedtime))) / HOUR),
    };
  });
  return best(orders, (order) => -order.pounds);
}

function goalsOf(c: Campaign, g: Group): HearthView['goals'] {
  const places = everyoneWith(c, g).map(
    (member) => [c.members.indexOf(member), maxWarmth(c, member)] as const,
  );
  const survives = ({ warmth }: Night): boolean =>
    warmth.slice(1).every(({ points }) => places.every(([i]) => (points[i] ?? 0) > 0));
  const wakesWarm = (night: Night): boolean =>
    survives(night) && places.every(([i, most]) => (night.warmth.at(-1)?.points[i] ?? 0) >= most);
  const held = c.house.countFirewood ? poundsHeld(c, bandOf(c, g).holders, 'firewood') : Infinity;
  return Object.entries({ 'Reach morning': survives, 'Wake fully warm': wakesWarm }).map(([label, goal]) => {
    const order = leastWood(c, g, goal);
    if (!order) return { label, hint: 'Needs better shelter', order: null };
    const { plan, poundsAnHour, pounds: wood } = order;
    return {
      label,
      hint: wood
        ? `${pounds(wood)}${wood > held ? `, ${pounds(Math.ceil(wood - held))} short` : ''}`
        : 'No fire needed',
      order: { plan, poundsAnHour },
    };
  });
}

/** Wet clothing and boons share a column, which is there only when someone needs it. */
function sumsOf(c: Campaign, conditions: Conditions): Pick<HearthView, 'columns' | 'sums'> {
  const columnOf = ({ source }: WarmthTerm): string => capitalised(source);
  const rows = conditions.spots.map((spot) => ({ member: spot.member, ...warmthSum(c, spot, conditions) }));
  const columns = ['Weather', 'Shelter', 'Other', 'Wood'].filter(
    (column) => column !== 'Other' || rows.some(({ terms }) => terms.map(columnOf).includes(column)),
  );
  return {
    columns,
    sums: rows.map(({ member: { id, name }, terms, total, falling }) => {
      const cells = columns.map((column) =>
        changeText(
          sum(
            terms.filter((term) => columnOf(term) === column),
            (term) => term.value,
          ),
        ),
      );
      return { id, name, cells, total, falling };
    }),
  };
}

export function hearthView(c: Campaign, g: Group, night: Night): HearthView {
  const atBedtime = g.camp.fire.plan === 'night';
  const then = atBedtime ? { ...withBedtimeSpells(c, g, night.bedtime - c.now), now: night.bedtime } : c;
  const conditions = conditionsOf(then, g, atBedtime ? 'long-rest' : 'camp');
  const most = Math.max(...everyoneWith(c, g).map((member) => maxWarmth(c, member)));
  const x = (at: number): number => (at - c.now) / (night.after.now - c.now);
  return {
    sumsTitle: `Each hour ${atBedtime ? `from ${clockText(night.bedtime)}` : 'now'}`,
    ...sumsOf(then, conditions),
    plot: {
      lines: everyoneWith(c, g).map((member) => {
        const points = night.warmth.map(({ at, points: all }): [number, number] => [
          x(at),
          (all[c.members.indexOf(member)] ?? 0) / most,
        ]);
        return { id: member.id, name: member.name, points, freezes: points.some(([, y]) => y === 0) };
      }),
      most,
      bedtime: x(night.bedtime),
      from: clockText(c.now),
      to: clockText(night.after.now),
    },
    goals: goalsOf(c, g),
  };
}
