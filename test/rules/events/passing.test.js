import { describe, expect, it } from 'vitest';
import { clockText } from '../../../src/rules/basics/calendar';
import { splitOff } from '../party/apart';
import { event, start, walker } from './diary';

function town(party, name, x, y) {
  const position = { x: 500 + x, y: 500 + y };
  party.do({ type: 'savePlace', id: null, name, town: true, terrain: 'road', fishing: false, position });
  return party.c.places.at(-1).id;
}

/** At 08:00 Ada is about to walk six miles east, at 1.5 mph. A second line runs `north` miles from her road. */
function onTheRoad(north = 0.5) {
  const party = walker();
  const [west, east] = [town(party, 'West', 0, 0), town(party, 'East', 6, 0)];
  town(party, 'Upper', 6, north);
  town(party, 'Lower', -6, north);
  party.do({ type: 'saveRoute', id: null, from: west, to: east, legs: [{ miles: 6, terrain: 'road' }] });
  return party.do({ type: 'placeParty', place: west }).do({ type: 'setDestination', place: east });
}

const DAY = { type: 'runTheDay' };
const halted = (party) => [clockText(party.c.now), party.stopped];

describe('event.timetables: on the way', () => {
  it('stops the clock once where two at 1.5 mph meet, half way along six miles', () => {
    const party = start(onTheRoad(), 'East\nWest, 4, 1');
    expect(halted(party.do(DAY))).toEqual(['10:00', 'The wyrm crosses the party’s path.']);
    expect(party.journal.find(({ text }) => text === party.stopped).to).toBe('dm');
    expect(halted(party.do(DAY))).toEqual(['12:00', 'The party arrives at East.']);
  });

  it('is no news to those who split off as it passes', () => {
    const party = start(onTheRoad().add('Bram'), 'East\nWest, 4, 1').do(DAY);
    expect(halted(splitOff(party, 'Scouts', 'Bram').do({ type: 'halt', minutes: 30 }))).toEqual([
      '10:30',
      null,
    ]);
  });

  it('finds the same minute in short steps', () => {
    const party = start(onTheRoad(), 'East\nWest, 4, 1');
    while (!party.stopped) party.do({ type: 'travel', minutes: 7 });
    expect(clockText(party.c.now)).toBe('10:00');
  });

  it.each([
    [0.5, ['09:20', 'The wyrm passes 0.5 mi from the party.']],
    [1.5, ['12:00', 'The party arrives at East.']],
  ])('at 3 mph and %d miles to one side', (north, stop) => {
    expect(halted(start(onTheRoad(north), 'Upper\nLower, 4, 1').do(DAY))).toEqual(stop);
  });

  it('stops a party that it passes in a town where it does not call', () => {
    const party = start(onTheRoad(), 'Upper\nLower, 4, 1').do({ type: 'halt', minutes: 240 });
    expect(halted(party)).toEqual(['10:00', 'The wyrm passes 0.5 mi from the party.']);
  });

  it('says nothing of one that the party sets out with', () => {
    expect(clockText(start(onTheRoad(), 'West\nEast, 4, 1').do(DAY).c.now)).toBe('12:00');
  });

  it('keeps the name of a stop whose place is taken off the map', () => {
    const party = start(onTheRoad(), 'Upper\nLower, 4, 1');
    const { id } = party.c.places.at(-1);
    party.do({ type: 'removePlace', place: id });
    expect(JSON.stringify(party.c)).not.toContain(`"${id}"`);
    expect(party.c.timetables[0].round.visits).toMatchObject([{ name: 'Lower', place: null }]);
  });
});

describe('event.dates: in what cannot be cut short', () => {
  it.each([{ type: 'afterFight', minutes: 90, members: [] }, { type: 'shortRest' }])(
    'bears its own minute in $type',
    (command) => {
      const party = walker().do(event('The bell', { kind: 'span', days: 0, hours: 1 }));
      party.do({ type: 'halt', minutes: 40 }).do(command);
      expect(party.stopped).toBe('At 09:00: The time has come: The bell.');
      expect(clockText(party.journal.find(({ text }) => text.startsWith('The time')).at)).toBe('09:00');
    },
  );
});
