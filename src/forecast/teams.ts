import { LARGEST_TEAM, teamOf } from '../rules/animals/stable';
import type { Campaign } from '../rules/campaign';
import { travellers } from '../rules/party/members';
import type { Member } from '../rules/party/schema';
import { best, sum } from '../rules/sums';
import type { Line } from '../rules/towns/basket';
import { partyPace } from '../rules/travel/speed';
import { buy, poundsOver } from './shopping';

/** The fewest dogs that can pull a musher. */
const SMALLEST_TEAM = 3;

export function walkersOf(c: Campaign): Member[] {
  return travellers(c).filter((member) => !member.seat);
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
export function dogLines(c: Campaign, dogs: number): Line[] {
  const sleds = c.vehicles.filter((sled) => sled.kind === 'dogsled' && sled.leftAt === null);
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
export function fastestDogLines(c: Campaign, dogs: number): Line[] {
  const ways = [dogLines(c, dogs)];
  const most = Math.min(walkersOf(c).length, dogs / SMALLEST_TEAM);
  for (let sleds = Math.ceil(dogs / LARGEST_TEAM) || 1; sleds <= most; sleds++)
    ways.push(teamLines(dogs, sleds));
  return best(ways, (lines) => partyPace(buy(c, lines).after, 'tundra').mph) ?? [];
}

/**
 * A sled for every two who walk, with the fewest dogs that pull everyone and `cargoFor` them at full speed. If no
 * teams could, the largest.
 */
export function* sledsForAll(c: Campaign, cargoFor: (dogs: number) => Line[]): Generator<void, Line[]> {
  const sleds = Math.ceil(walkersOf(c).length / 2);
  if (!sleds) return [];
  for (let each = SMALLEST_TEAM; each < LARGEST_TEAM; each++) {
    const lines = teamLines(each * sleds, sleds);
    const { after } = buy(c, [...lines, ...cargoFor(each * sleds)]);
    if (!walkersOf(after).length && !poundsOver(after)) return lines;
    yield;
  }
  return teamLines(LARGEST_TEAM * sleds, sleds);
}
