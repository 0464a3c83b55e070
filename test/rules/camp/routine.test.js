import { describe, expect, it } from 'vitest';
import { warmthOf } from '../../../src/rules/cold/warmth';
import { PRESETS } from '../../../src/rules/state/house/presets';
import { clockText } from '../../../src/rules/basics/calendar';
import { travelView } from '../../../src/views/travel';
import { Party } from '../../party';

const CLOTHES = { 'Cold weather clothing': 1 };
const BED = { ...CLOTHES, 'Winter bedroll': 1 };
const TENT = { ...BED, 'Canvas tent': 1 };
const TRAINED = { survival: { proficiency: 1, bonus: 0 } };

function ada(preset, gear, sheet = {}) {
  const party = new Party({ house: PRESETS[preset].house });
  return party.add('Ada', { scores: { str: 16 }, gear: { 'Dried rations': 3, ...gear }, ...sheet });
}

const timeOf = (party) => clockText(party.c.now);
const warmth = (party) => warmthOf(party.c, party.member('Ada'));
const night = (party, rolls) => party.do({ type: 'passEvening' }, rolls).do({ type: 'longRest' });

describe('camp.routine', () => {
  describe('at the end of the day', () => {
    // A road is walked at 1.5 mph, so eight hours are 12 miles.
    const bound = (miles) => ada('icewind-dale', TENT).weather('calm', 48).headFor(miles, 'road');

    it('finishes a journey that is less than an hour from its end, with no save', () => {
      const party = bound(13.25);
      expect(travelView(party.c, party.g).route.arrival.text).toBe('Arriving today, about 16:50');
      party.do({ type: 'runTheDay' }, []);
      expect([timeOf(party), party.g.journey]).toEqual(['16:50', null]);
    });

    it('stops short of a whole hour more, which would be a forced march', () => {
      const party = bound(13.5).do({ type: 'runTheDay' });
      expect([timeOf(party), travelView(party.c, party.g).main]).toEqual(['16:00', 'stop']);
    });

    it('stays in a camp that the DM has made there', () => {
      const party = bound(12.5).do({ type: 'travel', minutes: 480 }).do({ type: 'makeCamp' });
      expect(() => party.do({ type: 'runTheDay' })).toThrow('The day’s march is done');
    });
  });

  describe('in a storm', () => {
    const stormbound = () => ada('icewind-dale', CLOTHES).headFor(3, 'road').weather('blizzard', 3);

    it('waits in town for it to pass, and then sets out', () => {
      expect(timeOf(stormbound().do({ type: 'runTheDay' }))).toBe('13:00');
    });

    it('waits in camp too', () => {
      const party = ada('icewind-dale', CLOTHES).intoTheWild().do({ type: 'makeCamp' }).headFor(3, 'road');
      expect(timeOf(party.weather('ice-storm', 2).do({ type: 'runTheDay' }))).toBe('12:00');
    });

    it('waits no later than bedtime', () => {
      const party = stormbound().weather('blizzard', 48).do({ type: 'runTheDay' });
      expect([timeOf(party), party.g.journey.covered]).toEqual(['22:00', 0]);
    });

    it('presses on when the DM says to travel', () => {
      expect(stormbound().do({ type: 'travel', minutes: 60 }, [15]).g.journey.covered).toBeGreaterThan(0);
    });
  });

  describe('under warmth', () => {
    it('makes camp with 2 points in hand: 13 of 15 last 6 and a half hours of howling wind', () => {
      const party = ada('warmth', { ...TENT, Firewood: 60 }).weather('howling', 24);
      party.headFor(40, 'tundra').do({ type: 'runTheDay' }, [20]);
      expect([timeOf(party), warmth(party), party.g.camp.pitched]).toEqual(['14:30', 2, true]);
      expect(party.stopped).toBe('Ada is too cold to go on, and the party shelters.');
    });

    it.each([
      // The march costs 8. A canvas tent stops all loss in a calm; the open costs 14 more from 16:00 to 06:00.
      ['in a tent', TENT, 8],
      ['in the open', BED, 22],
    ])('burns the least wood that has everyone fully warm by morning: %s', (_, gear, burned) => {
      const party = ada('warmth', { ...gear, Firewood: 40 }).headFor(40, 'tundra');
      night(party.do({ type: 'runTheDay' }, [20]));
      expect([warmth(party), party.poundsOf('Firewood')]).toEqual([15, 40 - burned]);
    });

    it('feeds the fire more when the wind rises in the night', () => {
      // 8 for the march, and 1 an hour through the tent for 8 hours of howling wind.
      const party = ada('warmth', { ...TENT, Firewood: 40 }).weather('howling', 8, 14);
      night(party.headFor(40, 'tundra').do({ type: 'runTheDay' }, [20]));
      expect([warmth(party), party.poundsOf('Firewood')]).toEqual([15, 24]);
    });
  });

  describe('otherwise', () => {
    it.each([
      ['a bedroll in a tent', TENT, 0],
      ['a bedroll in the open', BED, 8],
    ])('lights a fire only where that spares a save: %s', (_, gear, burned) => {
      const party = night(ada('icewind-dale', { ...gear, Firewood: 20 }).intoTheWild());
      expect(party.poundsOf('Firewood')).toBe(20 - burned);
    });

    it('lights none inside a magical shelter, and one when it ends', () => {
      const party = ada('icewind-dale', { ...BED, Firewood: 20 }).intoTheWild();
      const effects = [{ kind: 'shelter', amount: 10 }];
      night(party.do({ type: 'giveBoon', name: 'Tiny Hut', holder: null, effects, hours: 16 }));
      while (party.g.rest) party.do({ type: 'longRest' });
      expect(party.poundsOf('Firewood')).toBe(14);
    });

    it('keeps the fire that the DM orders', () => {
      const party = ada('icewind-dale', { ...TENT, Firewood: 20 }).intoTheWild();
      expect(night(party.do({ type: 'setFire', plan: 'night', poundsAnHour: 2 })).poundsOf('Firewood')).toBe(
        4,
      );
    });
  });

  describe('errands', () => {
    it('gathers wood by the hour until the night has enough', () => {
      const party = ada('icewind-dale', BED).intoTheWild();
      expect(party.do({ type: 'passEvening' }, [12, 13, 10, 14]).poundsOf('Firewood')).toBe(9);
    });

    it('does not lengthen the shift of someone who has a job', () => {
      const party = ada('icewind-dale', BED).add('Bram', { gear: BED }).intoTheWild();
      party.do({ type: 'setJob', member: party.id('Bram'), job: 'forage' });
      party.do({ type: 'passEvening' }, [12, 12, 5, 12, 12]);
      expect(party.asked.map(({ name }) => name)).toEqual(['Ada', 'Ada', 'Bram', 'Ada', 'Ada']);
    });

    it('sends nobody whom the DM has told to do nothing', () => {
      const party = ada('icewind-dale', BED).intoTheWild();
      party.do({ type: 'setJob', member: party.id('Ada'), job: 'idle' }).do({ type: 'passEvening' });
      expect(party.poundsOf('Firewood')).toBe(0);
    });

    it.each([
      // A day on the road is 12 miles, and she has three days of food.
      [36, false],
      [48, true],
    ])('forages for an hour only if the food will not last: %i miles', (miles, forages) => {
      const party = ada('icewind-dale', { ...TENT, 'Dried rations': 3 }, { skills: TRAINED }).intoTheWild();
      party.headFor(miles, 'road').do({ type: 'passEvening' }, () => 22);
      expect(party.told.includes('brings in 2 lb of fresh food')).toBe(forages);
    });
  });
});

describe('camp.routine, on an evening in town', () => {
  function atTheInn(job) {
    const party = ada('icewind-dale', { ...CLOTHES, 'Fishing tackle': 1 }).add('Bram');
    party.do({ type: 'placeParty', place: 'easthaven' });
    party.do({ type: 'setJob', member: party.id('Bram'), job: 'warm-up' });
    return party.do({ type: 'setJob', member: party.id('Ada'), job });
  }

  it.each(['wood', 'forage', 'fish'])('sends nobody out for %s, and remembers the job', (job) => {
    const party = atTheInn(job).do({ type: 'passEvening' }, []);
    expect([timeOf(party), party.member('Ada').job]).toEqual(['22:00', job]);
  });

  it('fishes when the DM says to do the jobs', () => {
    expect(atTheInn('fish').do({ type: 'doJobs' }, [5]).told).toContain('Ada fishes for an hour');
  });
});

describe('camp.routine, at a town on the way', () => {
  /** Easthaven is 7.5 hours from Bryn Shander and 9 from Caer-Dineval. */
  function atEasthaven(milesBeyond) {
    const party = ada('icewind-dale', TENT);
    party.do({ type: 'savePlace', id: null, name: 'Yonder', town: false, terrain: 'tundra', fishing: false });
    const place = party.c.places.at(-1).id;
    const legs = [{ miles: milesBeyond, terrain: 'road' }];
    party.do({ type: 'saveRoute', id: null, from: 'easthaven', to: place, legs });
    return party.do({ type: 'setDestination', place, manner: 'routes' }).do({ type: 'runTheDay' });
  }
  const offered = ({ c, g }) => {
    const { main, plans } = travelView(c, g);
    return [main, plans.day ?? plans.whyDone];
  };

  it('offers the inn with half an hour of the day left, and leaves the DM free to go on', () => {
    const party = atEasthaven(6);
    expect([timeOf(party), ...offered(party)]).toEqual(['15:30', 'stop', 'Camps 0.75 mi on']);
    expect(timeOf(party.do({ type: 'runTheDay' }))).toBe('16:00');
  });

  it('offers the road when there is a deadline to meet', () => {
    const party = atEasthaven(6);
    const place = party.c.places.at(-1).id;
    party.do({ type: 'addEvent', name: 'Ransom due', when: { kind: 'span', days: 1 }, place });
    expect(offered(party)[0]).toBe('day');
  });

  it('goes on to an end that is an hour off', () => {
    expect(offered(atEasthaven(1.5))[1]).toBe('Arrives at 16:30');
  });

  it('goes on, and says where it will camp, if staying would cost another night', () => {
    expect(offered(atEasthaven(13.5))).toEqual(['day', 'Camps 0.75 mi on']);
  });

  it('goes on to a town that is within the day: Targos at 14:00, and Bremen at 16:00', () => {
    const party = ada('icewind-dale', TENT).do({ type: 'placeParty', place: 'lonelywood' });
    party.do({ type: 'setDestination', place: 'bremen', manner: 'routes' });
    for (const time of ['10:00', '14:00', '16:00'])
      expect(timeOf(party.do({ type: 'runTheDay' }))).toBe(time);
  });
});
