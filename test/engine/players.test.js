import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { entryOf } from '../../src/engine/play-table';
import { encountersOf } from '../../src/rules/encounters/check';
import { positionOf } from '../../src/rules/map/position';
import { markSpot } from '../../src/rules/map/spots';
import { positionOn } from '../../src/rules/map/whereabouts';
import { weatherAt } from '../../src/rules/weather/sky';
import { phoneCharacterOf } from '../../src/views/players/phone';
import { Desk, valueOf } from '../desk';
import { Party } from '../party';
import { sketch } from '../pictures';
import { games, runs, startOf, stepsOf } from './random-play';
import { moverMarks } from '../../src/views/map/movers';
import { event, inHours, on, start } from '../rules/events/diary';

const seenAt = async (desk) => valueOf(await desk.engine.playersView());
const seenBy = async (party) => seenAt(await Desk.of(party));

/** Once the DM has shown them the words to read aloud. */
async function seenWithWords(party, turn = 0) {
  const desk = await Desk.of(party);
  const words = valueOf(await desk.engine.query({ name: 'wordsToRead', input: { turn } }));
  await desk.act({ showWords: words?.sentences ?? null });
  return seenAt(desk);
}

const HOUR = { type: 'travel', minutes: 60 };
const SLOPE = { type: 'loadSlope', from: 'party', upslopeFeet: 0, widthFeet: 300, rounds: 3 };

const pair = () => new Party().add('Ada').add('Bram');
const inBlizzard = (miles = 9) =>
  pair()
    .intoTheWild()
    .headFor(miles, 'road')
    .weather('blizzard', 6)
    .do({ type: 'setFormation', formation: 'roped' });

describe('the players’ view of an avalanche', () => {
  it('shows the round as it stands while they roll for it', async () => {
    const desk = await Desk.of(pair().intoTheWild().do(SLOPE).do({ type: 'setOffSlide' }, [1, 1]));
    await desk.do({ type: 'runSlideRound' });
    const { rolls, scene } = await seenAt(desk);
    expect(rolls).toHaveLength(2);
    expect(scene.tiles.find(({ name }) => name === 'Ada').text).toBe('Carried 200 ft');
  });
});

describe('the players’ view of a blizzard', () => {
  it('tells of one that the DM starts, but not how long it will last', async () => {
    const { lately } = await seenBy(pair().weather('blizzard', 6));
    expect(lately[0].text).toBe('A blizzard begins.');
    expect(JSON.stringify(lately)).not.toContain('6 hours');
  });

  it('is the same whether the navigator passes or fails', async () => {
    const [lucky, lost] = [true, false].map((passed) => inBlizzard().do(HOUR, [true]).do(HOUR, [passed]));
    expect(lost.g.journey.covered).toBe(lucky.g.journey.covered / 2);
    expect(await seenBy(lost)).toEqual(await seenBy(lucky));
  });

  it.each([
    ['the DM reveals it', (party) => party.do({ type: 'revealCourse' })],
    ['the DM ends the blizzard', (party) => party.weather('calm', 9)],
    ['it blows out', (party) => party.do({ type: 'halt', minutes: 301 })],
  ])('shows the truth once %s', async (_, end) => {
    const party = inBlizzard().do(HOUR, [false]);
    expect((await seenBy(party)).route.legs[0].done).toBeGreaterThan(0);
    expect((await seenBy(end(party))).route.progress).toBe('0 of 9 mi');
  });

  it('never puts the party past a place that it has not seen', async () => {
    const { route } = await seenBy(inBlizzard(0.1).do(HOUR, () => false));
    expect(route).toMatchObject({ progress: '0.1 of 0.1 mi', arrival: 'Yonder should be close by' });
  });

  it('gives no distance for a course set blind, until the blizzard ends', async () => {
    const [lucky, lost] = [true, false].map((passed) =>
      inBlizzard().do(HOUR, [true]).do(HOUR, [passed]).do({ type: 'turnBack' }),
    );
    const legs = [{ miles: 1, terrain: 'road' }];
    lost.do({ type: 'saveRoute', id: null, from: lost.c.places[0].id, to: lost.c.places[1].id, legs });
    const view = await seenBy(lost);
    expect(view.route).toMatchObject({ title: 'To The tundra', progress: '', legs: [] });
    expect(view).toEqual(await seenBy(lucky));
    expect((await seenBy(lost.do({ type: 'halt', minutes: 300 }))).route.legs).toHaveLength(1);
  });

  it.each([
    ['before', (party) => party.do({ type: 'revealCourse' }).headFor(4, 'road')],
    ['after', (party) => party.headFor(4, 'road').do({ type: 'revealCourse' })],
  ])('gives the distance of a new course if the DM reveals the truth %s it is set', async (_, turn) => {
    const party = turn(inBlizzard().do(HOUR, [true]).do(HOUR, [false]));
    expect((await seenBy(party)).route.progress).toBe('0 of 4 mi');
  });

  it('does not stir while the DM is asked for the secret roll', async () => {
    const desk = await Desk.of(inBlizzard());
    const before = await seenAt(desk);
    await desk.do(HOUR);
    expect(desk.asks).toMatchObject([{ name: 'Ada', title: 'Survival check' }]);
    expect(await seenAt(desk)).toEqual(before);
  });

  it('asks for the players’ rolls alone, and keeps the clock at the last of them', async () => {
    const desk = await Desk.of(inBlizzard().add('Cora', { gear: {} }));
    await desk.do({ type: 'travel', minutes: 120 });
    const seen = [];
    while (desk.asks.length) {
      const { time, rolls } = await seenAt(desk);
      seen.push([desk.asks[0].title, time, rolls]);
      await desk.type(20);
    }
    const save = [{ name: 'Cora', title: 'Constitution save', roll: '+0', notes: [] }];
    expect(seen.filter(([title]) => title !== 'Survival check')).toEqual([
      ['Constitution save', '09:00', save],
      ['Constitution save', '10:00', save],
    ]);
    expect(seen.filter(([title]) => title === 'Survival check').map(([, , rolls]) => rolls)).toEqual([
      [],
      [],
    ]);
    expect(seen.map(([, time]) => time)).toEqual(seen.map(([, time]) => time).sort());
  });
});

describe('the players’ view of a scene', () => {
  it('has nothing of a slope that nobody has spotted, even once it is left behind', async () => {
    const party = pair().intoTheWild();
    const before = await seenBy(party);
    const desk = await Desk.of(party.do(SLOPE));
    await desk.do({ type: 'spotSlope' });
    const asked = await seenAt(desk);
    expect(asked.rolls.map(({ title }) => title)).toEqual(['Nature check', 'Nature check']);
    expect({ ...asked, rolls: [] }).toEqual(before);
    await desk.type(1, 1);
    expect(await seenAt(desk)).toEqual(before);
    await desk.do({ type: 'callOffScene' });
    expect(await seenAt(desk)).toEqual(before);
  });

  it('shows a spotted slope', async () => {
    const { scene } = await seenBy(pair().do(SLOPE).do({ type: 'spotSlope' }, [true, false]));
    expect(scene.title).toBe('A loaded slope');
  });

  it('shows a slide’s order of turns, and not how long it will run', async () => {
    const [short, long] = [1, 9].map((rounds) =>
      pair()
        .do({ ...SLOPE, upslopeFeet: 2000, rounds })
        .do({ type: 'setOffSlide' }, [5, 15]),
    );
    const view = await seenBy(short);
    expect(view.scene.tiles.map(({ name, current }) => [name, current])).toEqual([
      ['Bram', true],
      ['The slide', false],
      ['Ada', false],
      ['The slide', false],
    ]);
    expect(await seenBy(long)).toEqual(view);
  });

  it('shows who is buried, and not where', async () => {
    const party = new Party().add('Ada', { maxHp: 200 }).add('Bram', { maxHp: 200 });
    party.do(SLOPE).do({ type: 'placeOnSlope', member: party.id('Bram'), along: 900, below: 0 });
    party.do({ type: 'setOffSlide' }, [1, 1]);
    while (party.g.hazards.scene.kind === 'slide')
      party.do({ type: 'runSlideRound' }, (ask) => Math.max(1, ask.min));
    const view = await seenBy(party);
    expect(view.members[0].labels[0].text).toMatch(/^Buried/);
    expect(view.scene.tiles).toHaveLength(6);
    for (const sector of [0, 1, 2, 3, 4, 5]) {
      party.g.hazards.scene.victims[0].sector = sector;
      expect(await seenBy(party)).toEqual(view);
    }
  });

  it('shows the hail, and not when it will stop', async () => {
    const [short, long] = [3, 30].map((rounds) =>
      pair()
        .intoTheWild()
        .do({ type: 'startHail', size: 'large', rounds })
        .do({ type: 'runHail', rounds: 1 }, (ask) => ask.max),
    );
    expect((await seenBy(short)).scene).toMatchObject({ title: 'Large hail', status: 'Round 2' });
    expect(await seenBy(long)).toEqual(await seenBy(short));
  });

  it('counts the winter’s successes and failures', async () => {
    const party = pair().do({ type: 'startChallenge', daysARound: 3 });
    party.do({ type: 'winterCheck', member: party.id('Ada'), skill: 'nature' }, [true]);
    const { scene, members } = await seenBy(party);
    expect(scene.tallies).toMatchObject([
      { filled: 1, of: 12 },
      { filled: 0, of: 3 },
    ]);
    expect(members.map(({ labels }) => labels[0].text.split(',')[0])).toEqual(['Has acted', 'Yet to act']);
  });
});

describe('the players’ view of an encounter', () => {
  it('has nothing of one that is placed, rolled at the table, put off or skipped', async () => {
    const desk = await Desk.of(pair().intoTheWild().headFor(9, 'tundra'));
    const before = JSON.stringify(await seenAt(desk));
    const at = (await desk.stored()).campaign.now + 20;
    for (const command of [
      { type: 'setEncounters', often: 'twice' },
      { type: 'addEncounter', at },
      ...['call', 'reroll', 'putOff', 'call', 'dismiss'].map((verb) => ({ type: `${verb}Encounter` })),
    ]) {
      await desk.do(command);
      expect(JSON.stringify(await seenAt(desk))).toBe(before);
      if (desk.asks.length) await desk.type(20, 1);
      expect(JSON.stringify(await seenAt(desk))).toBe(before);
    }
  });
});

describe('map.picture: the players’ map', () => {
  const laid = () => pair().do({ type: 'layPicture', ...sketch().picture });
  const groupOn = ({ map }) => map.chart.marks.find(({ kind }) => kind === 'group').position;
  const southInABlizzard = () =>
    pair()
      .do({ type: 'setDestination', place: { x: 0, y: -8 }, manner: 'straight' })
      .weather('blizzard', 6)
      .do({ type: 'setFormation', formation: 'roped' });

  it('has the picture only while the DM shares it', async () => {
    const party = laid();
    expect(await seenBy(party)).toEqual(await seenBy(pair()));
    const { map } = await seenBy(party.do({ type: 'sharePicture', shared: true }));
    expect([map.chart.picture.hash, map.tiles[0]]).toEqual([
      sketch().picture.hash,
      { level: 2, column: 0, row: 0 },
    ]);
    expect(await seenBy(party.do({ type: 'sharePicture', shared: false }))).toEqual(await seenBy(pair()));
  });

  it('has a place, and the routes to it, only once it is no secret', async () => {
    const cave = { type: 'savePlace', name: 'Cave', town: false, terrain: 'tundra', fishing: false };
    const party = pair().do({ ...cave, id: null, position: { x: 1, y: 1 }, secret: true });
    const { id } = party.c.places.at(-1);
    party.do({ type: 'saveRoute', id: null, from: 'targos', to: id, legs: [{ miles: 9, terrain: 'road' }] });
    const before = await seenBy(pair());
    expect(await seenBy(party)).toEqual(before);
    const { chart } = (await seenBy(party.do({ ...cave, id, secret: false }))).map;
    expect(chart.marks).toContainEqual(expect.objectContaining({ label: 'Cave', position: { x: 1, y: 1 } }));
    expect(chart.routes).toHaveLength(before.map.chart.routes.length + 1);
  });

  it('has nothing of what the DM puts at a secret place', async () => {
    const cave = { type: 'savePlace', name: 'Cave', town: false, terrain: 'tundra', fishing: false };
    const party = pair().do({ ...cave, id: null, position: { x: 1, y: 1 }, secret: true });
    const [{ id: place }, ware] = [party.c.places.at(-1), party.c.house.catalogue[0]];
    party.do({ type: 'addItem', holder: place, ware, count: 3 });
    const { id: item } = party.c.items.at(-1);
    const hut = { name: 'Hut', costCp: 500, shelter: null, haven: true, stock: [] };
    party
      .do({ type: 'editItem', item, ware, count: 4 })
      .do({ type: 'removeItem', item, count: 1 })
      .do({ type: 'saveCraftsman', id: null, place, name: 'Hermit', wageCp: 10, hired: false })
      .do({ type: 'saveImprovement', id: null, place, ...hut });
    party
      .do({ type: 'buildImprovement', improvement: party.c.towns.improvements[0].id })
      .do({ type: 'forgiveDebt', place });
    expect(party.journal.filter(({ to, text }) => to === 'all' && text.includes('Cave'))).toEqual([]);
    expect(await seenBy(party)).toEqual(await seenBy(pair()));
  });

  it.each([
    ['gear', (party) => ({ type: 'leaveHere', items: { [party.c.items.at(-1).id]: 1 } })],
    ['a body', (party) => ({ type: 'setAway', member: party.id('Bram'), away: true })],
  ])('does not tell how the secret checks went when %s is left in a blizzard', async (_, leave) => {
    const [lucky, lost] = [true, false].map((passed) => {
      const party = pair().do({ type: 'setDestination', place: 'easthaven' }).weather('blizzard', 6);
      party.do({ type: 'setFormation', formation: 'roped' }).do(HOUR, [true]);
      party.do(HOUR, [passed]).do(HOUR, [passed]);
      party.give(party.id('Ada'), { 'Fresh food': 2 });
      party.do({ type: 'setCondition', member: party.id('Bram'), dead: true });
      return party.do(leave(party));
    });
    expect(await seenBy(lost)).toEqual(await seenBy(lucky));
  });

  it('does not put the party back in town when it marks the spot after a lost hour at the gate', async () => {
    const [lucky, lost] = [true, false].map((passed) => {
      const party = southInABlizzard().do(HOUR, [passed]).give(pair().id('Ada'), { 'Fresh food': 2 });
      return party.do({ type: 'leaveHere', items: { [party.c.items.at(-1).id]: 1 } });
    });
    expect(lost.c.places.find(({ id }) => id === lost.g.at).name).toBe('a spot in the snow');
    expect(JSON.stringify(await seenWithWords(lost))).toBe(JSON.stringify(await seenWithWords(lucky)));
  });

  describe('with a secret place on the way', () => {
    /** From Bryn Shander, which is the map's origin, to a hut due south, by a road through the cave. */
    function byWayOf(position, miles) {
      const party = pair();
      const place = (name, more) => {
        party.do({
          type: 'savePlace',
          id: null,
          name,
          town: false,
          terrain: 'road',
          fishing: false,
          ...more,
        });
        return party.c.places.at(-1).id;
      };
      const [cave, hut] = [
        place('Cave', { position, secret: true }),
        place('Hut', { position: { x: 0, y: -8 } }),
      ];
      const road = (from, to, length) => ({
        type: 'saveRoute',
        id: null,
        from,
        to,
        legs: [{ miles: length, terrain: 'road' }],
      });
      party.do(road(party.g.at, cave, miles)).do(road(cave, hut, 10 - miles));
      party.do({ type: 'setDestination', place: hut, manner: 'routes' });
      expect(party.g.journey.legs.map(({ to }) => to)).toEqual([cave, hut]);
      return party;
    }

    it('is byte for byte the same wherever that lies', async () => {
      const [east, west] = [
        await seenBy(byWayOf({ x: 3, y: -4 }, 5)),
        await seenBy(byWayOf({ x: -1, y: -1 }, 2)),
      ];
      expect(east.map.chart.courses.map(({ line }) => line)).toEqual([
        [
          { x: 0, y: 0 },
          { x: 0, y: -8 },
        ],
      ]);
      expect(JSON.stringify(west)).toBe(JSON.stringify(east));
    });

    it('has the party where it is, and the way on straight from there', async () => {
      const party = byWayOf({ x: 3, y: -4 }, 5).do(HOUR);
      const view = await seenBy(party);
      expect(groupOn(view)).toEqual(positionOf(party.c, party.g));
      expect(view.map.chart.courses.map(({ line }) => line.length)).toEqual([2]);
      expect(view.route.legs).toHaveLength(1);
    });

    it('does not say that it should be close by, nor stop there, in a blizzard', async () => {
      const party = byWayOf({ x: 0.06, y: -0.08 }, 0.1).weather('blizzard', 6);
      const view = await seenBy(
        party
          .do({ type: 'setFormation', formation: 'roped' })
          .do(HOUR, () => false)
          .do(HOUR, () => false),
      );
      expect(view.route.arrival).toMatch(/^Arriving/);
      expect(groupOn(view).x).toBe(0);
    });
  });

  it('has the group where it believes it is, even once it marks the spot', async () => {
    const [lucky, lost] = [true, false].map((passed) =>
      southInABlizzard().do(HOUR, [true]).do(HOUR, [passed]),
    );
    const believed = positionOf(lucky.c, lucky.g);
    expect(positionOf(lost.c, lost.g).y).toBeCloseTo(believed.y / 2, 3);
    expect(groupOn(await seenBy(lost))).toEqual(believed);
    markSpot(lost.c, lost.g, 'blizzard');
    expect(groupOn(await seenBy(lost))).toEqual(believed);
    expect(groupOn(await seenBy(lost.do({ type: 'revealCourse' })))).toEqual(positionOf(lost.c, lost.g));
  });
});

describe('the players’ view of the calendar', () => {
  const halt = { type: 'halt', minutes: 90 };
  const ROUND = 'Bremen\nTargos, 1, 1\nBryn Shander, 5, 1';

  it('has a public event’s name, place and time, and a public mover where it is', async () => {
    const party = pair().do(event('Toll', inHours(9), { place: 'targos', secret: false, notes: 'A trap.' }));
    const view = await seenBy(start(party, ROUND, { secret: false }).do(halt));
    expect(view.coming).toEqual([{ what: 'Toll at Targos', when: 'today, 17:00' }]);
    expect(view.lately.map(({ text }) => text)).toContain('The wyrm reaches Targos.');
    expect(JSON.stringify(view)).not.toContain('A trap');
    expect(moverMarks(party.c, 'players')).toHaveLength(1);
  });

  it('puts the next public deadline before sooner events', async () => {
    const party = pair().do(event('Feast', inHours(2), { secret: false }));
    party.do(event('Rite', inHours(3), { place: 'targos' }));
    party.do(event('Toll', inHours(9), { place: 'targos', secret: false }));
    expect((await seenBy(party)).coming.map(({ what }) => what)).toEqual(['Toll at Targos', 'Feast']);
  });

  it('is byte for byte the same when secret ones are added, run, changed and passed over', async () => {
    const [plain, secret] = [
      pair(),
      start(
        pair()
          .do(event('Rite', inHours(1.5)))
          .do(event('Hunt', inHours(3))),
        ROUND,
      ),
    ];
    secret.do({ type: 'delayTimetable', timetable: secret.c.timetables[0].id, minutes: 10 });
    for (const party of [plain, secret]) party.do(halt).do({ type: 'setClock', ...on(1, 17) });
    expect(secret.told).toMatch(/reaches Targos[^]*has come: Rite[^]*Passed over: Hunt/);
    expect(JSON.stringify(await seenBy(secret))).toBe(JSON.stringify(await seenBy(plain)));
  });

  it('tells nothing of a night that a secret one has paused', async () => {
    const party = pair()
      .do(event('Rite', inHours(1)))
      .do({ type: 'longRest' });
    expect((await seenBy(party)).lately[0].text).toBe('The party turns in for a long rest.');
  });

  it('does not give away a secret place that a public one goes to', async () => {
    const party = pair();
    party.do({ type: 'savePlace', ...party.c.places.find(({ id }) => id === 'targos'), secret: true });
    start(party.do(event('Toll', inHours(9), { place: 'targos', secret: false })), ROUND, {
      secret: false,
    }).do(halt);
    expect(JSON.stringify(await seenBy(party))).not.toContain('Targos');
    expect(moverMarks(party.c, 'players')).toEqual([]);
  });
});

describe('the players’ picture of the Dale', () => {
  /** The moon is full at the start of 1 Hammer 1372, and every 30 days and 10½ hours after. */
  const FULL_MOON = 1404 * 43_830;
  const vistaAt = async (now, weather, aurora = false) => {
    const party = pair().intoTheWild();
    party.c.now = now;
    return (await seenBy(party.weather(weather, 6).do({ type: 'setAurora', aurora }))).vista;
  };

  it.each([
    ['a full moon', [FULL_MOON, 'calm'], { sights: ['clear', 'full-moon'], moon: 0.5, twilight: null }],
    ['the aurora', [FULL_MOON, 'calm', true], { sights: ['clear', 'aurora'] }],
    [
      'twilight alone at noon',
      [FULL_MOON + 360, 'calm', true],
      { sights: ['clear', 'twilight'], twilight: 0.5 },
    ],
    [
      'no sky in a blizzard',
      [FULL_MOON + 360, 'blizzard', true],
      { sights: ['blizzard'], moon: null, twilight: null },
    ],
  ])('has %s', async (_, sky, vista) => {
    expect(await vistaAt(...sky)).toMatchObject(vista);
  });

  it('has the party as it travels', async () => {
    const party = pair().intoTheWild().headFor(9, 'tundra');
    expect((await seenBy(party)).vista.file).toEqual(['walker', 'walker']);
    party.do({ type: 'addTeam', dogs: 6 }).do({ type: 'balanceLoads' });
    expect((await seenBy(party)).vista.file).toEqual(['dogsled']);
  });
});

describe('the players’ view of tonight', () => {
  it('has the jobs and the watches once camp is made', async () => {
    const party = pair().intoTheWild();
    party.do({ type: 'setJob', member: party.id('Ada'), job: 'windbreak' });
    party.do({ type: 'setJob', member: party.id('Bram'), job: 'idle' });
    expect((await seenBy(party)).tonight).toBeNull();
    expect((await seenBy(party.do({ type: 'makeCamp' }))).tonight).toEqual({
      jobs: [{ name: 'Build a windbreak', who: 'Ada' }],
      watches: [
        { from: '22:00', who: 'Ada', current: false },
        { from: '02:00', who: 'Bram', current: false },
      ],
    });
  });
});

describe('the players’ view of an axebeak', () => {
  it('gives the time to its next check only once its rating is known', async () => {
    const party = pair().do({ type: 'addAnimals', kind: 'axebeak', count: 1, rating: 3 });
    expect((await seenBy(party)).teams[0].note.text).toBe('');
    party.do({ type: 'assessAxebeak', member: party.id('Ada'), animal: party.c.animals[0].id }, [true]);
    expect((await seenBy(party)).teams[0].note.text).toBe('Next check in 3 h');
  });
});

/** The secret events and movers are replaced by others, which are due at once and where the party is. */
function withSecretCalendar(c, [a, b]) {
  const place = c.groups[0].journey?.legs.at(-1).to ?? c.groups[0].at;
  const secret = { name: 'The wyrm', secret: true };
  const site = { name: 'Here', place };
  const events = Array.from({ length: a % 6 }, (_, i) => ({
    ...secret,
    id: `secret-${'e'.repeat(i + 1)}`,
    notes: '',
    place,
    when: { kind: 'every', days: 1, at: c.now + 1 + ((b + i) % 90) },
  }));
  const round = {
    origin: site,
    since: c.now - 9,
    visits: [{ ...site, from: c.now + (a % 50), to: c.now + 600 }],
  };
  const mover = {
    ...secret,
    id: 'secret-mover',
    origin: site,
    stops: [{ ...site, travel: 1, stay: 1 }],
    round,
  };
  c.events = [
    ...events,
    ...c.events.filter((one) => !one.secret).map((one) => ({ ...one, notes: `Note ${b}` })),
  ];
  c.timetables = [mover, ...c.timetables.filter((one) => !one.secret)];
}

/** Changes what the players' view could tell of the groups that it does not show, and gives an entry for each. */
function withOtherGroups(c, [a, b]) {
  const others = c.groups.slice(1).filter(({ search }) => !search);
  for (const g of others) {
    Object.assign(g, {
      name: `Band ${a} ${g.id}`,
      trail: [{ x: a % 9, y: b % 9 }],
      purse: { ...g.purse, gp: b % 99 },
    });
    for (const one of [...c.members, ...c.animals]) if (one.group === g.id) one.name = `Stranger ${a}`;
  }
  const entry = entryOf(c.now, { kind: 'travel', to: 'all', text: 'They turn north.', bearings: 'turned' });
  return others.map(({ id, name }) => ({ ...entry, group: { id, name } }));
}

/** The same campaign to the players, with every secret changed. */
function withOtherSecrets({ c: original, journal }, [a, b, d]) {
  const c = structuredClone(original);
  const weather = weatherAt(c, c.now);
  const turn = c.now + 1 + (a % 600);
  c.sky.spells = [
    { from: c.now - 1440, to: turn, weather, face: 1 + (b % 20) },
    { from: turn, to: turn + 9000, weather: ['blizzard', 'calm', 'ice-storm'][d % 3], face: null },
  ];
  [c.dice, c.sky.dice] = [c.sky.dice, c.dice];
  for (const bird of c.animals.filter(({ kind, ratingKnown }) => kind === 'axebeak' && !ratingKnown))
    Object.assign(bird, { rating: 1 + (a % 4), riddenMinutes: b % 60 });
  if (c.groups[0].journey && c.groups[0].at === null && weather === 'blizzard') {
    const { leg, left } = positionOn(c.groups[0].journey);
    const lost = Math.floor(((leg.steps - left) * (d % 10)) / 10);
    Object.assign(c.groups[0].journey, {
      covered: c.groups[0].journey.covered - lost,
      astray: c.groups[0].journey.astray + lost,
    });
  }
  if (!c.groups[0].hazards.scene) {
    const party = Object.assign(new Party(), { c });
    if (
      c.members.some(({ away, dead }) => !away && !dead) &&
      !c.members.some(({ soaking }) => soaking?.inWater)
    )
      c.groups[0].hazards = party.do(SLOPE).g.hazards;
  }
  const wolves = {
    foes: 'wolves',
    words: 'Wolves.',
    scene: null,
    rolls: [],
    once: [],
    feet: 90,
    blizzardHours: 4,
  };
  c.offerEncounters = false;
  c.house = { ...c.house, encounters: { often: 'twice', blizzardDie: true, minutes: b % 480 } };
  for (const g of c.groups)
    Object.assign(encountersOf(c, g), {
      dice: c.dice,
      coming: [1 + (a % 50), 60 + (d % 2000)].map((wait) => ({
        at: c.now + wait,
        rarity: 0,
        ground: 'town',
        found: null,
      })),
      meeting: d % 2 ? { found: wolves, doing: 'halted', isPlaying: false } : null,
    });
  const order = {
    id: 'order',
    place: c.places[0].id,
    from: 'ship',
    goods: [],
    illicit: false,
    paidCp: 0,
    refundCp: 0,
  };
  c.towns.suppliers.push({
    id: 'ship',
    place: order.place,
    name: 'Ship',
    trusted: false,
    firstDay: 0,
    everyDays: 9,
    staysDays: 1,
    leadDays: 9,
  });
  c.towns.orders.push({
    ...order,
    dueAt: c.now + 900,
    state: ['late', 'lost', 'ready'][b % 3],
    heard: false,
  });
  const position = { x: (a % 9) - 4, y: (b % 9) - 4 };
  const lair = { ...c.places[0], id: 'lair', name: 'Yeti lair', position, unnamed: false, secret: true };
  c.places = [lair, ...c.places.map((place) => ({ ...place, notes: 'A trap.' }))];
  c.routes = [
    { id: 'tunnel', from: 'lair', to: order.place, legs: [{ miles: 900, terrain: 'road' }], bends: [] },
    ...c.routes,
  ];
  if (!c.picture?.shared)
    c.picture =
      d % 2
        ? null
        : {
            ...sketch('lairs').picture,
            corner: position,
            miles: 9,
            scaled: true,
            traced: false,
            shared: false,
          };
  withSecretCalendar(c, [a, b]);
  const note = entryOf(c.now, { kind: 'note', to: 'dm', text: 'A yeti follows them.' });
  return { c, journal: [...journal, ...withOtherGroups(c, [a, b]), ...Array(a % 150).fill(note)] };
}

/** The party's own, from whom the other groups are a secret. */
const onPhones = (c) =>
  c.members.filter(({ group }) => group === c.groups[0].id).map((member) => phoneCharacterOf(c, member));

describe('the players’ view of any campaign', () => {
  it('is plain JSON, and the same when only the secrets differ', { timeout: 120_000 }, async () => {
    const secrets = fc.tuple(fc.nat(), fc.nat(), fc.nat());
    const property = fc.asyncProperty(games, secrets, async (game, numbers) => {
      const journal = [];
      for (const [index, { campaign: c, entries }] of [...stepsOf(game)].entries()) {
        journal.push(...entries);
        if (index % 3) continue;
        const view = await seenWithWords({ c, journal }, numbers[0]);
        expect(JSON.parse(JSON.stringify(view))).toStrictEqual(view);
        const other = await seenWithWords(withOtherSecrets({ c, journal }, numbers), numbers[0]);
        expect(other).toEqual(view);
        expect(JSON.stringify(other)).toBe(JSON.stringify(view));
        expect(onPhones(withOtherSecrets({ c, journal }, numbers).c)).toEqual(onPhones(c));
        expect(JSON.stringify(onPhones(c))).not.toMatch(/\bDC\b/);
      }
    });
    await fc.assert(property, { ...runs(25), endOnFailure: true });
  });

  it(
    'can be worked out at every roll of a day and a night, and asks only the party',
    { timeout: 120_000 },
    async () => {
      const property = fc.asyncProperty(games, async (game) => {
        const desk = await Desk.of(startOf(game).do({ type: 'setDiceMode', mode: 'table' }));
        for (const type of ['runTheDay', 'makeCamp', 'longRest']) {
          await desk.attempt({ do: { type } });
          while (desk.asks.length) {
            for (const { name } of (await seenAt(desk)).rolls)
              expect(['Ada', 'Bram', 'Cora', 'The party']).toContain(name);
            const replies = desk.asks.map(({ key, choices }) => [
              key,
              choices ? { kind: 'choice', value: choices[0].value } : { kind: 'app' },
            ]);
            await desk.act({ answer: Object.fromEntries(replies) });
          }
        }
      });
      await fc.assert(property, { ...runs(8), endOnFailure: true });
    },
  );
});
