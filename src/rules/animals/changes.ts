import type { Campaign } from '../state/campaign';
import { poundsOn, stockOf } from '../gear/stock';
import { bandOf } from '../party/bands';
import { holderWords } from '../gear/items';
import type { Member } from '../state/party';
import { counted, number } from '../basics/words';
import { isAnimal } from '../state/animals';
import { stabledById, teamOf } from './stable';
import { sameGroup, type Group } from '../state/group';
import { type Words, say, type Sentence } from '../basics/sentences';

function seatText(c: Campaign, { seat }: Member): Words {
  const on = seat && stabledById(c, seat.on);
  if (!on) return 'walks';
  if (isAnimal(on)) return say`rides ${seat.driving ? '' : 'pillion on '}${on}`;
  return say`${seat.driving ? 'drives' : 'rides'} ${on}`;
}

/** A sentence for each member whose seat differs. */
export function seatChanges(before: Campaign, after: Campaign): Sentence[] {
  return after.members.flatMap((member) => {
    const was = before.members.find(({ id }) => id === member.id)?.seat;
    const same = was?.on === member.seat?.on && was?.driving === member.seat?.driving;
    return same ? [] : say`${member} ${seatText(after, member)}.`;
  });
}

function contentsOf(c: Campaign, holder: string): string {
  return stockOf(c, holder)
    .items.map(({ name, count }) => `${name} ${number(count, 2)}`)
    .sort()
    .join();
}

/** A sentence for each team and each load that differs. */
export function loadChanges(before: Campaign, g: Group, after: Campaign): Words[] {
  const teams = after.vehicles.flatMap((vehicle) => {
    const more = teamOf(after, vehicle).length - teamOf(before, vehicle).length;
    return more > 0
      ? `${vehicle.name} gains ${counted(more, vehicle.kind === 'dogsled' ? 'dog' : 'horse')}.`
      : [];
  });
  const loads = bandOf(after, sameGroup(after, g))
    .holders.filter((id) => contentsOf(before, id) !== contentsOf(after, id))
    .map(
      (id) =>
        say`${holderWords(after, id)}: ${{ pounds: poundsOn(before, id) }} to ${{ pounds: poundsOn(after, id) }} of gear.`,
    );
  return [...teams, ...loads];
}
