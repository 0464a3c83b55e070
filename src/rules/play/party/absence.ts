import { apart, type Point } from '../../../geometry/points';
import { say } from '../../basics/sentences';
import { refuse } from '../../basics/refusal';
import { WITHIN_HAIL } from '../../map/apart';
import { positionOf, spotName } from '../../map/position';
import { addSpot, bearingsAt, markSpot } from '../../map/spots';
import { placeById, whereText } from '../../map/whereabouts';
import { splitOff } from '../../party/groups';
import type { Campaign } from '../../state/campaign';
import { groupOf, type Group, groupCalled } from '../../state/group';
import type { Place } from '../../state/map';
import type { Member } from '../../state/party';
import type { Table } from '../../state/table';
import { weatherAt } from '../../weather/sky';
import { leaveOut, relieve } from './leaving';
import { freeGroupName, hasRoomForGroup } from './splitting';

const NEWS = { kind: 'party', rule: 'party.member', to: 'all' } as const;

/** Marks the living absent, and puts a body down. */
export function goAbsent(c: Campaign, table: Table, member: Member): void {
  const g = groupOf(c, member);
  const text = member.dead
    ? say`${member}’s body is put down ${whereText(c, g)}.`
    : say`${member} is absent.`;
  const spot = member.dead ? markSpot(c, g, weatherAt(c, c.now)) : null;
  table.tell?.({ ...NEWS, who: [member], bearings: bearingsAt(spot), text });
  leaveOut(c, table, member);
  member.liesAt = spot?.id ?? null;
  member.absentFrom = spot ? null : { ...positionOf(c, g) };
}

function placeAt(c: Campaign, point: Point): Place | undefined {
  return c.places.find(({ position }) => apart(position, point) < 0.01);
}

/** The DM's word on someone who went absent far from here, or nobody knows where. */
function askWhere(
  c: Campaign,
  g: Group,
  table: Table,
  member: Member,
  from: Point | null,
): string | undefined {
  const there = from && (placeAt(c, from)?.name ?? spotName(c, from));
  const why = from
    ? say`${member} went absent at ${there ?? ''}, ${{ miles: apart(from, positionOf(c, g)) }} from ${g}.`
    : say`There is no record of where ${member} went absent.`;
  const mayStay = there && !member.dead && hasRoomForGroup(c);
  const choices = [
    { value: 'here', label: `Here ${whereText(c, g)}, with their pack` },
    ...(mayStay ? [{ value: 'there', label: `Still at ${there}, as a group of their own` }] : []),
    { value: 'absent', label: 'Absent for now' },
  ];
  const title = `Where is ${member.name}?`;
  return table.decide([{ rule: 'party.member', who: member, title, why: why.text, choices }])[0]?.choice;
}

function setUpAlone(c: Campaign, g: Group, member: Member, point: Point): void {
  const place = placeAt(c, point) ?? addSpot(c, g, point);
  const alone = splitOff(c, g, freeGroupName(c, `${member.name}’s group`), [member]);
  Object.assign(alone, { at: place.id, journey: null, trailMinutes: 0, order: 'stay' });
}

/** Nobody, and no pack, crosses the map unasked. A body is taken up by the group that stands by it. */
export function comeBack(c: Campaign, g: Group, table: Table, member: Member): void {
  const lay = member.liesAt === null ? null : placeById(c, member.liesAt);
  if (member.dead && lay && lay.id !== g.at)
    refuse(`${member.name}’s body lies at ${lay.name}. Go there to take it up.`);
  const from = lay?.position ?? member.absentFrom;
  const isNear = from && apart(from, positionOf(c, g)) <= WITHIN_HAIL;
  const where = isNear ? 'here' : askWhere(c, g, table, member, from);
  if (where === 'absent') return;
  const was = groupOf(c, member);
  Object.assign(member, { away: false, liesAt: null, absentFrom: null, group: g.id });
  if (where === 'there' && from) setUpAlone(c, g, member, from);
  if (member.group !== was.id) relieve(was, member);
  const back =
    where === 'there' ? ' is back in play, apart from the others' : say` rejoins ${groupCalled(c, g)}`;
  table.tell?.({
    ...NEWS,
    who: [member],
    text: say`${member}${member.dead ? '’s body is taken up again' : back}.`,
  });
}
