import type { Campaign } from '../../../state/campaign';
import { save, type MemberTest } from '../../../checks/checks';
import type { Dice } from '../../../basics/dice/rolls';
import { hurt } from '../../../party/hit-points';
import { isConscious } from '../../../party/members';
import type { Member } from '../../../state/party';
import { eitherOf, unaided } from '../../../hazards/rolls';
import { bury } from './burial';
import { tollOf } from './ending';
import type { Runner, Slide } from '../../../state/hazards/avalanche';
import {
  dashTowards,
  feetToEdge,
  frontOf,
  moveFeet,
  nearerSide,
  nextTurn,
  onSlope,
  reachedBy,
  turnOrder,
  type Placed,
  type Side,
} from '../../../hazards/avalanche/slope';
import type { Table } from '../../../state/table';
import { spendRounds } from '../spend';
import type { Group } from '../../../state/group';
import { say, type Sentence } from '../../../basics/sentences';
import { withFigures } from '../../../party/figures';

const rule = 'avalanche.slide';

export function tumbleDice(c: Campaign, { carriedFeet, roundFeet }: Runner): Dice {
  const { damageDie, feetADie, mountingDamage } = c.house.hazards.slide;
  return {
    count: Math.max(1, Math.ceil((mountingDamage ? carriedFeet : roundFeet) / feetADie)),
    sides: damageDie,
    bonus: 0,
  };
}

export function tumbleSave(c: Campaign, member: Member): MemberTest {
  const why = 'Tumbled by the slide. Success: half damage.';
  const call = { rule, dc: c.house.hazards.slide.saveDc, why } as const;
  return eitherOf(
    'STR or DEX save',
    save(unaided(c, member), member, 'str', call),
    save(unaided(c, member), member, 'dex', call),
  );
}

/** The unconscious fail without a roll. */
function tumble(c: Campaign, table: Table, slide: Slide): void {
  const carried = onSlope(c, slide).filter(({ runner, member }) => runner.owesSave && !member.dead);
  const saves = table.test(
    carried.filter(({ member }) => isConscious(c, member)).map(({ member }) => tumbleSave(c, member)),
  );
  const blows = table.roll(
    carried.map(
      ({ runner, member }) =>
        ({
          ...tumbleDice(c, runner),
          rule,
          who: member,
          roller: 'dm' as const,
          title: 'Avalanche damage',
          why: 'Bludgeoning, before any halving.',
          note: carriedWords(runner).text,
          carried: carriedWords(runner),
        }) as const,
    ),
  );
  for (const runner of slide.runners) Object.assign(runner, { owesSave: false, roundFeet: 0 });
  for (const { asked, total, record } of blows) {
    const saved = saves.find((result) => result.asked.who === asked.who);
    const damage = saved?.passed ? Math.floor(total / 2) : total;
    tollOf(slide, asked.who).damage += damage;
    table.tell?.({
      kind: 'hazard',
      rule,
      who: [asked.who],
      rolls: saved ? [saved.record, record] : [record],
      to: 'all',
      weight: 'notable',
      ...withFigures(
        asked.who,
        say`${asked.who} ${saved?.passed ? 'rolls with the snow and takes' : 'is battered for'} ${damage} damage.`,
        say`${asked.who} is battered by the snow.`,
        [say`${asked.carried}.`],
      ),
    });
    hurt(c, table, asked.who, damage);
  }
}

function carriedWords({ carriedFeet, roundFeet }: Slide['runners'][number]): Sentence {
  const lately = roundFeet < carriedFeet ? say`, ${{ feet: roundFeet }} of it in this round` : '';
  return say`Carried ${{ feet: carriedFeet }}${lately}`;
}

function advance(c: Campaign, table: Table, slide: Slide): void {
  const step = moveFeet(c, slide.round);
  const front = frontOf(slide) + step;
  const caught = reachedBy(c, slide, front);
  slide.ranFeet += step;
  for (const { runner } of caught) runner.state = 'carried';
  for (const { runner, member } of onSlope(c, slide).filter((one) => one.runner.state === 'carried')) {
    const dragged = caught.some((one) => one.runner === runner) ? Math.min(step, front - runner.below) : step;
    runner.below += dragged;
    runner.carriedFeet += dragged;
    runner.roundFeet += dragged;
    runner.owesSave = true;
    tollOf(slide, member).carriedFeet = runner.carriedFeet;
  }
  const who = caught.map(({ member }) => member);
  const text = say`The slide runs ${{ feet: step }}${who.length ? say` and sweeps away ${who}` : ''}.`;
  table.tell?.({ kind: 'hazard', rule, who, to: 'all', text });
}

function dash(c: Campaign, table: Table, slide: Slide, placed: Placed, side: Side | 'stay'): void {
  const { runner, member } = placed;
  const run = side === 'stay' ? 0 : dashTowards(c, slide, placed, side);
  runner.along += side === 'ahead' ? run : -run;
  const left = feetToEdge(slide, runner, nearerSide(slide, runner));
  const outcome = left > 0 ? say`, ${{ feet: left }} from safety` : ' and is clear';
  const text = say`${member} ${run ? say`dashes ${{ feet: run }}` : 'stays put'}${outcome}.`;
  table.tell?.({ kind: 'hazard', rule, who: [member], to: 'all', text });
}

export function stopSlide(c: Campaign, g: Group, table: Table, slide: Slide): void {
  tumble(c, table, slide);
  table.tell?.({
    kind: 'hazard',
    rule,
    to: 'all',
    weight: 'notable',
    text: say`The slide stops after ${{ feet: slide.ranFeet }}.`,
  });
  spendRounds(c, g, table, slide.round);
  bury(c, g, table, slide);
}

/** Plays the next turn. A member who is given no side makes for the nearer edge. */
export function takeTurn(c: Campaign, g: Group, table: Table, slide: Slide, side?: Side | 'stay'): void {
  const turn = nextTurn(c, slide);
  if (turn) {
    const order = turnOrder(c, slide).map(({ id }) => id);
    slide.taken = order.slice(0, order.indexOf(turn.id) + 1);
    if (turn.placed) dash(c, table, slide, turn.placed, side ?? nearerSide(slide, turn.placed.runner));
    else advance(c, table, slide);
  }
  if (nextTurn(c, slide)) return;
  if (slide.round >= slide.rounds) return stopSlide(c, g, table, slide);
  tumble(c, table, slide);
  slide.round += 1;
  slide.taken = [];
}
