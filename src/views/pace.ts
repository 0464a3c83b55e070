import type { Campaign } from '../rules/state/campaign';
import { todaysMiles } from '../rules/travel/daily';
import { moverName } from '../rules/travel/speed';
import { capitalised, listed, miles, mph, duration, coinText } from '../rules/basics/words';
import { why, type Why } from './parts';
import type { Flier, Mover, Pace } from '../rules/state/pace';
import { lostOf, type Group, partyWord } from '../rules/state/group';
import { passageMph, passageMinutes } from '../rules/map/passages';
import { passageUnderWay } from '../rules/map/whereabouts';
import type { Voyage } from '../rules/state/travel';
import { measured } from '../rules/basics/amounts';

function heldTo(slowest: Mover, reason: string): string {
  return `held to ${moverName(slowest)}’s pace${reason && `: ${reason}`}`;
}

function whoSetsIt(c: Campaign, { terrain, slowest, walkers, carriers, fliers }: Pace): string {
  if (!slowest) return 'with nobody to lead';
  if ('magic' in slowest) {
    const even = !slowest.reasons.length && fliers.every((other) => other.mph === slowest.mph);
    return even ? 'over any ground' : heldTo(slowest, listed(slowest.reasons));
  }
  const onFoot = 'member' in slowest;
  if (onFoot && slowest.borneBy) return `by ${slowest.borneBy}`;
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
  return heldTo(slowest, reason);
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

function flierLine({ member, feet, reasons, magic, mph: own }: Flier, aloft: boolean): string {
  const how = `flies ${measured('feet', feet)}${magic ? ' by magic' : ''}${reasons.length ? ` (${listed(reasons)})` : ''}`;
  return `${member.name}: ${how}, ${aloft ? `which is ${mph(own)}` : 'and keeps up'}.`;
}

function passageView(g: Group, passage: Voyage): { text: string; why: Why } {
  const { by, hours, sheltered, fareCp } = passage;
  const rate = hours === null ? `at ${mph(passageMph(passage))}` : `in ${duration(passageMinutes(hours))}`;
  const fare =
    fareCp > 0 && `The fare of ${coinText(fareCp)} is ${passageUnderWay(g) ? 'paid' : 'due on boarding'}.`;
  return {
    text: `By ${by} ${rate}, ${sheltered ? 'sheltered' : 'open to the cold'}`,
    why: why(
      'travel.passage',
      `A passage by ${by}`,
      'Nobody marches or navigates, and the animals rest. Once under way, it goes on through halts and sleep.',
      fare,
    ),
  };
}

export function paceView(c: Campaign, g: Group, pace: Pace): { text: string; why: Why } {
  if (pace.passage) return passageView(g, pace.passage);
  const { terrain, walkers, carriers, fliers, aloft, mph: speed } = pace;
  const lines = [
    ...carriers.map(
      (one) => `${moverName(one)}: ${mph(one.mph)}${one.reasons.length ? ` (${listed(one.reasons)})` : ''}.`,
    ),
    ...walkers.map(({ member, snowshoes, feet, reasons, borneBy, mph: own }) => {
      if (borneBy) return `${member.name}: ${mph(own)} by ${borneBy}.`;
      const stride = reasons.length
        ? `, at ${measured('feet', [feet, member.speedFeet])} (${listed(reasons)})`
        : '';
      return `${member.name}: ${mph(own)} ${snowshoes ? 'on snowshoes' : 'on foot'}${stride}.`;
    }),
    ...fliers.map((flier) => flierLine(flier, aloft)),
  ];
  return {
    text: lostOf(c, g)
      ? 'No headway while someone is separated'
      : `${aloft ? 'Flying' : capitalised(terrain)} at ${mph(speed)}, ${whoSetsIt(c, pace)}`,
    why: why(
      aloft ? 'travel.flight' : c.house.distance === 'daily' ? 'travel.daily' : 'travel.speed',
      `${mph(speed)} over ${terrain}`,
      `The ${partyWord(c, g)} keeps to its slowest.`,
      !aloft && dailyLine(c, g),
      ...lines,
    ),
  };
}
