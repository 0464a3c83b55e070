import { Party } from '../party';

const MEMBERS = 30;
export const [GROUPS, DAYS] = [6, 10];
/** Far from any mountain or town, so that every course is over the same ground. */
const TUNDRA = { x: 300, y: 300 };
const TENTED = { 'Cold weather clothing': 1, 'Winter bedroll': 1, 'Canvas tent': 1 };
const COMPASS = Array.from({ length: GROUPS }, (_, i) => (2 * Math.PI * i) / GROUPS);

/** Thirty walkers with a tent each, in one group or several, each headed its own way. */
export function expedition(groups) {
  const party = new Party({ diceMode: 'app' });
  for (let i = 0; i < MEMBERS; i++) party.add(`Walker ${i}`, { level: 5, scores: { str: 20 }, gear: TENTED });
  party.do({ type: 'outfit', foodDays: DAYS + 4, woodPounds: 0, tents: false });
  party.do({ type: 'placeParty', place: TUNDRA });
  for (let i = 1; i < groups; i++) {
    const members = party.c.members.filter((_, index) => index % groups === i).map(({ id }) => id);
    party.do({ type: 'splitParty', name: `Group ${i}`, members });
  }
  party.c.groups.toReversed().forEach(({ id }, i) => {
    const place = { x: TUNDRA.x + 100 * Math.cos(COMPASS[i]), y: TUNDRA.y + 100 * Math.sin(COMPASS[i]) };
    party.doFor(id, { type: 'setDestination', place, manner: 'straight' });
    // They set out at different minutes, so that no two do anything at once.
    if (id !== party.g.id) party.do({ type: 'halt', minutes: 7 });
  });
  return party;
}
