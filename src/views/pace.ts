import type { Campaign } from '../rules/state/campaign';
import { todaysMiles } from '../rules/travel/daily';
import { moverName } from '../rules/travel/speed';
import { capitalised, listed, miles, mph } from '../rules/basics/words';
import { why, type Why } from './parts';
import type { Pace } from '../rules/state/pace';
import { lostOf, type Group } from '../rules/state/group';

function whoSetsIt(c: Campaign, { terrain, slowest, walkers, carriers }: Pace): string {
  if (!slowest) return 'with nobody to lead';
  const onFoot = 'member' in slowest;
  const shod = onFoot && slowest.snowshoes && terrain !== 'road' && c.house.distance === 'speed';
  const gait = onFoot
    ? shod
      ? 'on snowshoes'
      : 'on foot'
    : carriers.length > 1 || walkers.length
      ? 'all at one pace'
      : `on ${moverName(slowest)}`;
  const heldBack =
    slowest.reasons.length > 0 || [...walkers, ...carriers].some((other) => other.mph > slowest.mph);
  if (!heldBack) return gait;
  const reason = listed(slowest.reasons) || (onFoot ? (carriers.length ? gait : 'no snowshoes') : '');
  return `held to ${moverName(slowest)}’s pace${reason && `: ${reason}`}`;
}

function dailyLine(c: Campaign, g: Group): string | false {
  const today = todaysMiles(c, g);
  return (
    c.house.distance === 'daily' &&
    (today === null
      ? 'Today’s distance is not rolled yet, so this is an average day’s pace.'
      : `Today’s roll is ${miles(today)} for 8 calm hours on foot.`)
  );
}

export function paceView(c: Campaign, g: Group, pace: Pace): { text: string; why: Why } {
  const { terrain, walkers, carriers, mph: speed } = pace;
  const lines = [
    ...carriers.map(
      (one) => `${moverName(one)}: ${mph(one.mph)}${one.reasons.length ? ` (${listed(one.reasons)})` : ''}.`,
    ),
    ...walkers.map(({ member, snowshoes, feet, reasons, mph: own }) => {
      const stride = reasons.length ? `, at ${feet} of ${member.speedFeet} ft (${listed(reasons)})` : '';
      return `${member.name}: ${mph(own)} ${snowshoes ? 'on snowshoes' : 'on foot'}${stride}.`;
    }),
  ];
  return {
    text: lostOf(c, g)
      ? 'No headway while someone is separated'
      : `${capitalised(terrain)} at ${mph(speed)}, ${whoSetsIt(c, pace)}`,
    why: why(
      c.house.distance === 'daily' ? 'travel.daily' : 'travel.speed',
      `${mph(speed)} over ${terrain}`,
      'The party keeps to its slowest.',
      dailyLine(c, g),
      ...lines,
    ),
  };
}
