import { LARGEST_TEAM, teamOf } from '../rules/animals/stable';
import type { Campaign } from '../rules/state/campaign';
import { travellers } from '../rules/party/members';
import type { Member } from '../rules/state/party';
import { best, sum } from '../rules/basics/sums';
import type { Line } from '../rules/towns/basket';
import { flightOf } from '../rules/travel/flight';
import { partyPace } from '../rules/travel/speed';
import { buy, poundsOver } from './shopping';
import { vehiclesOf } from '../rules/party/roster';
import { sameGroup, type Group } from '../rules/state/group';

/** The fewest dogs that can pull a musher. */
const SMALLEST_TEAM = 3;

/** Those who want a seat. A flier does not. */
export function walkersOf(c: Campaign, g: Group): Member[] {
  return travellers(c, g).filter((member) => !member.seat && !flightOf(c, member, true));
}

/** New sleds, with the dogs shared between them as evenly as can be. */
function teamLines(dogs: number, sleds: number): Line[] {
  const [each, larger] = [Math.floor(dogs / sleds), dogs % sleds];
  return [
    { offer: `team:${each + 1}`, count: larger },
    { offer: `team:${each}`, count: sleds - larger },
  ].filter((line) => line.count > 0);
}

/** Dogs join the teams that have room for them, and the rest come with as few sleds as they can. */
export function dogLines(c: Campaign, g: Group, dogs: number): Line[] {
  const sleds = vehiclesOf(c, g).filter((sled) => sled.kind === 'dogsled' && sled.leftAt === null);
  const loose = Math.min(
    dogs,
    sum(sleds, (sled) => LARGEST_TEAM - teamOf(c, sled).length),
  );
  const rest = dogs - loose;
  return [
    ...(loose ? [{ offer: 'dog', count: loose }] : []),
    ...(rest ? teamLines(rest, Math.ceil(rest / LARGEST_TEAM)) : []),
  ];
}

/** So many more dogs, on as many sleds as makes the party fastest. Between equals, the fewest. */
export function fastestDogLines(c: Campaign, g: Group, dogs: number): Line[] {
  const ways = [dogLines(c, g, dogs)];
  const most = Math.min(walkersOf(c, g).length, dogs / SMALLEST_TEAM);
  for (let sleds = Math.ceil(dogs / LARGEST_TEAM) || 1; sleds <= most; sleds++)
    ways.push(teamLines(dogs, sleds));
  return (
    best(ways, (lines) => {
      const { after } = buy(c, g, lines);
      return partyPace(after, sameGroup(after, g), 'tundra').mph;
    }) ?? []
  );
}

/**
 * A sled for every two who walk, with the fewest dogs that pull everyone and `cargoFor` them at full speed. If no
 * teams could, the largest.
 */
export function* sledsForAll(
  c: Campaign,
  g: Group,
  cargoFor: (dogs: number) => Line[],
): Generator<void, Line[]> {
  const sleds = Math.ceil(walkersOf(c, g).length / 2);
  if (!sleds) return [];
  for (let each = SMALLEST_TEAM; each < LARGEST_TEAM; each++) {
    const lines = teamLines(each * sleds, sleds);
    const { after } = buy(c, g, [...lines, ...cargoFor(each * sleds)]);
    const afterGroup = sameGroup(after, g);
    if (!walkersOf(after, afterGroup).length && !poundsOver(after, afterGroup)) return lines;
    yield;
  }
  return teamLines(LARGEST_TEAM * sleds, sleds);
}
