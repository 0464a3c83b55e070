import { present } from '../parts';
import type { Campaign } from '../../rules/state/campaign';
import { clockText } from '../../rules/basics/calendar';
import { capitalised, counted, listed } from '../../rules/basics/words';
import type { Alternative, Conduct } from '../../forecast/plan';
import { dayText } from '../../rules/state/dates';
import { carriersOnTrip } from '../../rules/party/roster';
import type { Group } from '../../rules/state/group';

/** "tomorrow", or a date with no year. */
export function shortDay(c: Campaign, moment: number): string {
  const day = dayText(c, moment);
  return c.house.calendar === 'days' ? day : day.replace(/ \d+$/, '');
}

export function whenText(c: Campaign, moment: number): string {
  return moment === Infinity ? 'never' : `${shortDay(c, moment)}, ${clockText(moment)}`;
}

const ROUGH_MINUTES = 10;

/** For an estimate, which is not good to the minute. It is never rounded into the past. */
export function roughlyWhen(c: Campaign, moment: number): string {
  const nearest = Math.round(moment / ROUGH_MINUTES) * ROUGH_MINUTES;
  const rough = nearest < c.now ? nearest + ROUGH_MINUTES : nearest;
  return `${shortDay(c, rough)}, about ${clockText(rough)}`;
}

export const CONDUCT_NAMES = {
  formation: { loose: 'unroped', roped: 'roped up', 'hand-to-shoulder': 'hand-to-shoulder' },
  job: {
    nothing: 'jobs as needed',
    idle: 'no jobs',
    wood: 'all gather wood',
    forage: 'all forage',
    'snow-cave': 'all dig snow caves',
  },
  fire: {
    needed: 'a fire as needed',
    none: 'no fire',
    night: 'a fire at night',
    now: 'a fire all evening too',
  },
};

function conductText(conduct: Partial<Conduct>): string[] {
  const { hours, pushDogs, sitOutBlizzards, pressOn, dryOut, stabilise, formation, job, fire } = conduct;
  const either = (chosen: boolean | undefined, yes: string, no: string): string | false =>
    chosen !== undefined && (chosen ? yes : no);
  return present([
    hours !== undefined && `${counted(hours, 'hour')} a day`,
    either(pushDogs, 'pushing the dogs', 'resting the dogs'),
    either(sitOutBlizzards, 'sitting out blizzards', 'braving blizzards'),
    either(pressOn, 'setting out in storms', 'waiting for storms to pass'),
    either(dryOut, 'stopping to dry off', 'going on wet'),
    either(stabilise, 'stabilising the fallen', 'death saves'),
    formation && CONDUCT_NAMES.formation[formation],
    job && CONDUCT_NAMES.job[job],
    fire && CONDUCT_NAMES.fire[fire],
  ]);
}

export function optionName(c: Campaign, g: Group, option: Alternative): string {
  const { dogs, tents, daysLater, sleds, axebeaks, onFoot, packed, conduct } = option;
  const hasSled =
    sleds || (!axebeaks && !onFoot && carriersOnTrip(c, g).some((one) => one.kind === 'dogsled'));
  const changes = present([
    axebeaks
      ? 'axebeaks instead'
      : sleds
        ? 'sleds for everyone'
        : onFoot && (dogs ? 'none of their own animals' : 'on foot instead'),
    dogs > 0 && (hasSled ? counted(dogs, 'more dog') : `${counted(dogs, 'dog')} in harness`),
    tents > 0 && counted(tents, 'more tent'),
    daysLater > 0 && `leaving ${counted(daysLater, 'day')} later`,
    ...conductText(conduct),
    packed && 'fully packed',
  ]);
  return capitalised(listed(changes) || 'no change');
}
