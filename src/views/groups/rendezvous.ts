import { outlookOf } from '../../forecast/outlook';
import { capitalised, miles } from '../../rules/basics/words';
import { areTogether } from '../../rules/map/apart';
import { milesOf } from '../../rules/map/legs';
import { spotName } from '../../rules/map/position';
import { placeById } from '../../rules/map/whereabouts';
import { copyAlone } from '../../rules/party/alone';
import type { Campaign } from '../../rules/state/campaign';
import { groupById, type Group } from '../../rules/state/group';
import { follow } from '../../rules/travel/course';
import { courseFor, quickestTo, type Heading } from '../../rules/travel/heading';
import { rendezvous, wayTo } from '../../rules/travel/rendezvous';
import { roughlyWhen } from '../forecast/names';

export interface MeetingPlace {
  place: Heading['place'];
  name: string;
  /** When the later one gets there. */
  when: string;
  /** Each group's way there. */
  ways: string[];
}

/** It arrives as Travel would say, with its nights and the weather as rolled. Infinity if it never does. */
function tripTo(c: Campaign, g: Group, place: Heading['place']): { arrival: number; text: string } {
  const [name, legs] = [capitalised(g.name), wayTo(c, g, place)];
  if (!legs.length) return { arrival: c.now, text: `${name}: there already` };
  const [trip, going] = copyAlone(c, g);
  follow(going, courseFor(trip, going, quickestTo(place)));
  const { arrival } = outlookOf(trip, going);
  const when = arrival === null ? 'no arrival in sight' : roughlyWhen(c, arrival);
  return { arrival: arrival ?? Infinity, text: `${name}: ${miles(milesOf(legs))}, ${when}` };
}

/** The soonest first, and none for groups that are together. */
export function meetingPlaces(c: Campaign, g: Group, otherId: string): MeetingPlace[] {
  const other = groupById(c, otherId);
  if (areTogether(c, g, other)) return [];
  return rendezvous(c, g, other)
    .map(({ place }) => {
      const trips = [g, other].map((one) => tripTo(c, one, place));
      return { place, trips, at: Math.max(...trips.map(({ arrival }) => arrival)) };
    })
    .sort((a, b) => a.at - b.at)
    .map(({ place, trips, at }) => ({
      place,
      name: capitalised(
        typeof place === 'string' ? placeById(c, place).name : `on the way, at ${spotName(c, place)}`,
      ),
      when: at === Infinity ? 'Not in sight' : capitalised(roughlyWhen(c, at)),
      ways: trips.map(({ text }) => text),
    }));
}
