import { measured } from '../../rules/basics/amounts';
import { clockText } from '../../rules/basics/calendar';
import { capitalised, counted } from '../../rules/basics/words';
import { JOB_NAMES, jobsOffered } from '../../rules/camp/jobs';
import { whyExposed } from '../../rules/cold/exposure';
import { isWet } from '../../rules/cold/wet';
import { daysHungry } from '../../rules/food/hunger';
import { dieText } from '../../rules/food/survival-die';
import { burdenOf } from '../../rules/gear/load';
import { isHireling } from '../../rules/party/members';
import { planOf } from '../../rules/rest/limits';
import type { Campaign } from '../../rules/state/campaign';
import type { Conditions } from '../../rules/state/conditions';
import { groupOf, playedGroup } from '../../rules/state/group';
import type { Member } from '../../rules/state/party';
import { WEATHER_NAMES } from '../../rules/state/weather';
import { feelsLike, weatherAt } from '../../rules/weather/sky';
import type { Ask } from '../asks';
import { conditionsFor, conditionsSeen } from '../conditions';
import { coldBadge, frozenBadge, memberRow, stateBadge } from '../members';
import { present } from '../parts';
import { planOptions } from '../rest';
import { maySpendMore, poolsOf } from '../rest-report';
import { foodStores } from '../stores';
import { asKnown } from './known';
import { labelOf } from './party';
import type { Claimable, PhoneCharacter, PhoneQuestion } from './phone-view';
import type { Label } from './view';

const RATIONS = { full: 'Full rations', half: 'Half rations', none: 'Not eating' };

/** The dead stay listed, since a death in one group is no news to another. */
export function claimableIn(c: Campaign): Claimable[] {
  return c.members
    .filter((member) => !isHireling(member) && (!member.away || member.dead))
    .map(({ id, name }) => ({ id, name }));
}

/** The DM's badge for someone exposed has the DC in it, so that one is worded afresh. */
function coldOf(c: Campaign, member: Member, around: Conditions): Label[] {
  const conditions = conditionsFor(c, member, around);
  const spot = conditions.spots.find((one) => one.member === member);
  const badge = spot && coldBadge(c, spot, conditions);
  return present<Label>([
    badge &&
      (badge.tone === 'good' ? badge : { text: `${whyExposed(c, spot)}: a save each hour`, tone: 'warn' }),
    isWet(member) && badge?.icon !== 'wet' && { text: 'Wet', tone: 'warn' },
    frozenBadge(c, member),
  ]).map(labelOf);
}

function foodOf(c: Campaign, member: Member): Label[] {
  // A group that has fallen is counted with another, whose stores are no news for its players.
  if (member.dead || member.away) return [];
  const hungry = daysHungry(c, member);
  const byWeight = c.house.food === 'pounds';
  const { survivalDie, ration, daysWithoutWater } = member;
  return present<Label>([
    byWeight
      ? { text: hungry ? `Hungry ${counted(hungry, 'day')}` : 'Fed', tone: hungry ? 'warn' : 'good' }
      : { text: `Survival Die: ${dieText(survivalDie)}`, tone: survivalDie ? 'plain' : 'bad' },
    byWeight && { text: RATIONS[ration], tone: ration === 'full' ? 'plain' : 'warn' },
    daysWithoutWater > 0 && { text: `Thirsty ${counted(daysWithoutWater, 'day')}`, tone: 'bad' },
    ...foodStores(c, groupOf(c, member), null).map(({ text, short }): Label => ({
      text: `Stores: ${text}`,
      tone: short ? 'bad' : 'plain',
    })),
  ]);
}

function loadOf(c: Campaign, member: Member): PhoneCharacter['load'] {
  const { pounds: load, capacity, carrying, over, feetLost } = burdenOf(c, member);
  return {
    text: measured('pounds', [load, capacity]),
    share: load / capacity,
    tone: over ? 'bad' : feetLost ? 'warn' : 'plain',
    note: present([
      over ? 'Overloaded.' : feetLost > 0 && 'Encumbered.',
      ...carrying.map(({ name }) => `Carrying ${name}.`),
    ]).join(' '),
  };
}

/** The odds of a job stay behind, since they give away its DC. */
function choicesOf(
  c: Campaign,
  member: Member,
): Pick<PhoneCharacter, 'job' | 'night' | 'hitDice' | 'maySpendMore'> {
  if (member.dead || member.away) return { job: null, night: null, hitDice: [], maySpendMore: false };
  const jobs = jobsOffered(c, groupOf(c, member));
  const plans = planOptions(c, member);
  return {
    job: !jobs.length
      ? null
      : {
          value: jobs.includes(member.job) ? member.job : 'nothing',
          choices: jobs.map((value) => ({ value, label: JOB_NAMES[value] })),
        },
    night: plans.length ? { value: planOf(c, member), choices: plans, comfort: member.comfort } : null,
    hitDice: poolsOf(c, member).map(({ sides, left, heals, suggested }) => ({
      sides,
      left,
      heals,
      suggested,
    })),
    maySpendMore: maySpendMore(c, member),
  };
}

export function phoneCharacterOf(whole: Campaign, of: Member): PhoneCharacter {
  const c = asKnown(whole, groupOf(whole, of));
  const member = c.members.find(({ id }) => id === of.id) ?? of;
  const around = conditionsSeen(c, playedGroup(c, member.group));
  const { hp, maxHp, hpTone, exhaustion, exhaustionTone, exhaustionText, counters } = memberRow(
    c,
    member,
    around,
  );
  const { warmth } = counters;
  const [weather, state] = [weatherAt(c, c.now), stateBadge(c, member)];
  return {
    name: member.name,
    time: clockText(c.now),
    weather: capitalised(`${WEATHER_NAMES[weather]}, feels like ${feelsLike(c, weather)}`),
    state: state ? labelOf(state) : member.away ? { text: 'Absent', tone: 'plain' } : null,
    hp: { text: `${hp}/${maxHp}`, share: hp / maxHp, tone: hpTone },
    cold: coldOf(c, member, around),
    warmth: warmth && {
      text: present([`Warmth ${warmth.points}/${warmth.most}`, warmth.trend]).join(', '),
      share: warmth.points / warmth.most,
      tone: warmth.points ? 'plain' : 'bad',
    },
    food: foodOf(c, member),
    exhaustion: { level: exhaustion, text: exhaustionText, tone: exhaustionTone },
    load: loadOf(c, member),
    ...choicesOf(c, member),
  };
}

/** The DC and the reason stay behind, and so does the key, which names the rule. */
export function phoneQuestionOf(ask: Ask, isD20: boolean): PhoneQuestion {
  const { title, turn, roll, diceNotes, needs, choices = [], min, max } = ask;
  return {
    title: present([title, turn]).join(', '),
    roll: isD20 ? `d20 ${roll.replace(/^./, '$& ')}` : roll,
    notes: diceNotes,
    needs: needs === 'outcome' ? 'total' : needs,
    choices: choices.map(({ value, label }) => ({ value, label })),
    min,
    max,
  };
}
