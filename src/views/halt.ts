import type { Campaign } from '../rules/state/campaign';
import { clockText } from '../rules/basics/calendar';
import { publicNameOf } from '../rules/play/encounters/playing';
import { inTown } from '../rules/map/whereabouts';
import { shortRestRows, type ShortRestRow } from './rest-report';
import { dayText } from '../rules/state/dates';
import type { Group } from '../rules/state/group';

export interface HaltForm {
  /** The wait for the end of a blizzard that is blowing now. */
  blizzard: { minutes: number; hint: string } | null;
  /** What to offer as the name of those who are met, if an encounter that has no public name yet is being played. */
  met: string | null;
  /** Null while a long rest is under way. */
  shortRest: ShortRestRow[] | null;
}

function blizzardWait(c: Campaign, g: Group): HaltForm['blizzard'] {
  let end = c.now;
  for (const { from, to, weather } of c.sky.spells)
    if (weather === 'blizzard' && from <= end && to > end) end = to;
  if (end === c.now) return null;
  const when = `Until ${clockText(end)} ${dayText(c, end)}`;
  return { minutes: end - c.now, hint: g.camp.pitched || inTown(c, g) ? when : `${when}, with no camp made` };
}

function unnamedMeeting({ encounters }: Group): string | null {
  const meeting = encounters?.meeting;
  return meeting?.isPlaying && !publicNameOf(meeting.found) ? (meeting.found.foes ?? '') : null;
}

export function haltForm(c: Campaign, g: Group): HaltForm {
  return {
    blizzard: blizzardWait(c, g),
    met: unnamedMeeting(g),
    shortRest: g.rest ? null : shortRestRows(c, g),
  };
}
