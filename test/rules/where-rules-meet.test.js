import { describe, expect, it } from 'vitest';
import { Desk } from '../desk';
import { Party } from '../party';
import { afterSlide, travellers } from './hazards/scenes';
import { lostIds } from './scenes';

const fail = () => false;
const pass = (ask) => (ask.needs === 'outcome' ? true : ask.min);
const ware = (party, name) => party.c.house.catalogue.find((one) => one.name === name);
const item = (party, name) => party.c.items.find((one) => one.name === name);

describe('a campaign that could not be opened again', () => {
  it('makes no stack of the dust left when part-eaten rations are balanced', () => {
    const party = new Party();
    for (const [name, count] of Object.entries({ Ada: 0.1, Bram: 2.7, Cora: 0.2, Dag: 0 }))
      party.add(name, { gear: count ? { 'Dried rations': count } : {} });
    party.do({ type: 'balanceLoads' });
    expect(party.c.items.map(({ count }) => count)).toEqual([1, 1, 1]);
  });

  it('is refused when a purse overflows, and the campaign still opens', async () => {
    const party = new Party().add('Ada').add('Bram', { gear: {} });
    party.do({ type: 'setCoins', member: party.id('Bram'), coins: { pp: 2e8, gp: 0, sp: 0, cp: 0 } });
    const desk = await Desk.of(party);
    const refused = await desk.attempt({ do: { type: 'removeMember', member: party.id('Bram') } });
    await desk.reopened();
    expect(refused.message).toContain('the purse past 1,000,000,000 gp');
  });

  it('is refused when an edit leaves a field undefined, and the campaign still opens', async () => {
    const party = new Party().add('Ada');
    const desk = await Desk.of(party);
    const edit = { type: 'editMember', member: party.id('Ada'), sheet: { notes: undefined } };
    const refused = await desk.attempt({ do: edit });
    await desk.reopened();
    expect(refused.message).toContain('Ada in a state that cannot be saved');
  });

  it('keeps on the map the place of a craftsman who moved there with an order open', () => {
    const party = new Party().add('Ada');
    const smith = { type: 'saveCraftsman', name: 'Smith', wageCp: 0, hired: true };
    party.do({ ...smith, id: null, place: 'bryn-shander' });
    const [{ id }] = party.c.towns.craftsmen;
    party.do({ type: 'placeOrder', from: id, goods: [{ ware: ware(party, 'Shovel'), count: 1 }] });
    party.do({ ...smith, id, place: 'targos' });
    expect(() => party.do({ type: 'removePlace', place: 'targos' })).toThrow('An order is due');
  });
});

describe('water.frigid', () => {
  it.each(['shortRest', 'longRest'])('refuses %s while someone is in the water', (type) => {
    const party = travellers(['Ada', 'Bram']);
    party.do({ type: 'fallIntoWater', members: [party.id('Ada')] });
    expect(() => party.do({ type }, fail)).toThrow('Get Ada out of the water first');
  });
});

describe('avalanche.burial', () => {
  it('gives the buried no share in the camp’s shelter and fire', () => {
    const party = travellers(['Ada', 'Bram'], { house: { coldAwake: { exposure: false, warmth: true } } });
    party.give(party.id('Bram'), { Firewood: 20, 'Fur tent': 1 });
    party.do({ type: 'makeCamp' }).do({ type: 'setFire', plan: 'now', poundsAnHour: 12 });
    party.do({ type: 'setCounters', member: party.id('Ada'), warmth: 5 });
    const before = afterSlide(party, { under: ['Ada'] }).member('Ada').warmth;
    party.do({ type: 'digOut', until: 'news' }, fail);
    // Five minutes at −1 an hour, in 120ths of a point.
    expect(party.member('Ada').warmth - before).toBe(-10);
  });

  it('lets nobody take a short rest under the snow by giving up an interrupted long one', () => {
    const party = travellers(['Ada']).do({ type: 'longRest', interruptAfter: 90 });
    afterSlide(party, { under: ['Ada'] });
    for (let step = 0; step < 3; step++) party.do({ type: 'digOut', until: 'news' }, fail);
    expect(party.member('Ada').exhaustion).toEqual(['burial', 'burial']);
    expect(() => party.do({ type: 'giveUpRest', asShortRest: {} }, pass)).toThrow('avalanche rescue');
  });

  it('frees the seat of a driver who is left under the snow', () => {
    const party = travellers(['Ada', 'Bram', 'Cora']).do({ type: 'addTeam', dogs: 6 });
    const seat = { on: party.c.vehicles[0].id, driving: true };
    party.do({ type: 'seat', member: party.id('Ada'), seat });
    afterSlide(party, { under: ['Ada'] })
      .set('Ada', { dead: true })
      .do({ type: 'callOffScene' });
    party.do({ type: 'balanceLoads' });
    const other = party.c.members.find((member) => !member.away && !member.seat?.driving);
    party.do({ type: 'seat', member: other.id, seat });
    const drivers = party.c.members.filter((member) => !member.away && member.seat?.driving);
    expect(drivers.map(({ name }) => name)).toEqual([other.name]);
  });
});

describe('challenge.failures', () => {
  it.each([
    ['a Hit Die', (party) => ({ type: 'spendAnotherHitDie', member: party.id('Ada'), sides: 8 })],
    ['a story', (party) => ({ type: 'tellStory', teller: party.id('Bram') })],
  ])('is not undone by %s from the rest just before', (_, command) => {
    const party = travellers(['Ada', 'Bram'], { house: { rests: { stories: true } } });
    party.do({ type: 'shortRest' }).do({ type: 'startChallenge', daysARound: 7 });
    party.do({ type: 'ruleOnChallenge', ruling: 'failure' }, () => 1);
    expect(() => party.do(command(party), () => 6)).toThrow('winter challenge');
  });
});

describe('party.boons', () => {
  it('ends a boon whose time runs out in the weeks of a winter challenge', () => {
    const party = travellers(['Ada']);
    const effects = [{ kind: 'roll-bonus', amount: 5 }];
    party.do({ type: 'giveBoon', name: 'Blessing', holder: null, effects, hours: 1 });
    party.do({ type: 'giveBoon', name: 'Charm', holder: null, effects, hours: 8 * 24 });
    party.do({ type: 'startChallenge', daysARound: 7 }).do({ type: 'endWinterRound' });
    expect(party.c.boons.map(({ name, endsAt }) => [name, endsAt - party.c.now])).toEqual([['Charm', 1440]]);
  });
});

describe('travel.blizzard', () => {
  it('keeps a removed member’s gear with the party, and not with the lost', () => {
    const party = travellers(['Ada', 'Bram', 'Cora']).headFor(10, 'tundra').weather('blizzard', 8);
    party.give(party.id('Cora'), { 'Fur tent': 1 }).do({ type: 'setNavigator', member: party.id('Bram') });
    party.do({ type: 'travel', minutes: 60 }, [5, 1]);
    expect(lostIds(party)).toEqual([party.id('Ada')]);
    party.do({ type: 'removeMember', member: party.id('Cora') }, ['take']);
    expect(item(party, 'Fur tent').holder).toBe(party.id('Bram'));
  });
});

describe('importing a member again', () => {
  it('does not double the gear that has been loaded on a sled', () => {
    const party = new Party();
    const gear = [{ ware: ware(party, 'Dried rations'), count: 10 }];
    const arrival = { sheet: { name: 'Ada', scores: {} }, condition: null, boons: [], gear };
    const bringIn = (member) =>
      party.do({ type: 'importParty', arrivals: [{ ...arrival, member }], deliveries: [], replace: false });
    bringIn(null).do({ type: 'addTeam', dogs: 6 }).do({ type: 'balanceLoads' });
    expect(bringIn(party.id('Ada')).poundsOf('Dried rations')).toBe(20);
  });
});

describe('supply.wealth', () => {
  it('keeps a find’s worth and buyer when it is renamed', () => {
    const party = new Party().add('Ada');
    const buyer = { place: 'bryn-shander', name: 'Scholar' };
    party.do({ type: 'addFind', name: 'Idol', worthCp: 100_000, pounds: 1, count: 1, buyer });
    const idol = item(party, 'Idol');
    party.do({ type: 'editItem', item: idol.id, ware: { ...idol, name: 'Idol of Auril' }, count: 1 });
    party.do({ type: 'trade', lines: [{ offer: `sell:${idol.id}`, count: 1 }] });
    expect(party.g.purse.gp).toBe(1000);
  });
});

describe('supply.requisition', () => {
  it('takes back a loan that has been edited', () => {
    const party = new Party().add('Ada');
    const stock = [{ ware: ware(party, 'Fur tent'), count: 1 }];
    party.do({ type: 'saveQuartermaster', place: 'bryn-shander', name: 'Orla', stock });
    party.do({ type: 'requisition', counts: [1], asker: null });
    const tent = item(party, 'Fur tent');
    party.do({ type: 'editItem', item: tent.id, ware: { ...tent, name: 'Orla’s tent' }, count: 1 });
    party.do({ type: 'returnLoan', loan: party.c.towns.loans[0].id });
    expect(party.c.towns.loans).toEqual([]);
  });
});

describe('horses.vehicles', () => {
  it('has loose horses hitched to an empty troika when the loads are balanced', () => {
    const party = new Party().add('Ada').add('Bram').do({ type: 'addVehicle', kind: 'troika' });
    party.do({ type: 'addAnimals', kind: 'draft-horse', count: 3 }).do({ type: 'balanceLoads' });
    party.headFor(10, 'road').do({ type: 'travel', minutes: 60 });
    expect(party.told).toContain('covered 3 mi in 1 hour');
  });
});

describe('the screens', () => {
  it('show the night of a separated member as if they are not found', async () => {
    const party = new Party()
      .add('Ada', { scores: { wis: 14 }, gear: { 'Cold weather clothing': 1, 'Canvas tent': 1 } })
      .add('Bram');
    party.weather('blizzard', 48).headFor(10, 'road').do({ type: 'travel', minutes: 60 }, [3]);
    const { campers } = await (await Desk.of(party)).view('camp');
    // Tundra by night in warm clothing is DC 12, and the blizzard adds 6.
    expect(campers.find(({ name }) => name === 'Bram').tonight.map(({ text }) => text)).toContain(
      'DC 18, 85% to fail',
    );
  });

  it('give an arrival time for a trip on which the party would freeze', async () => {
    const party = new Party({ house: { coldAwake: { warmth: true }, coldAsleep: { warmth: true } } });
    party.add('Ada').weather('howling', 72).headFor(30, 'road');
    const { route } = await (await Desk.of(party)).view('travel');
    expect(route.arrival.text).toMatch(/^Arriving 3 Hammer/);
  });
});

describe('the stores', () => {
  it('count each pound of feed once, whichever animals could eat it', async () => {
    const party = new Party()
      .add('Ada')
      .do({ type: 'addTeam', dogs: 6 })
      .do({ type: 'addAnimals', kind: 'axebeak' });
    party.give(party.c.vehicles[0].id, { 'Dog food': 96 }).do({ type: 'setHandling', shareFreshFood: true });
    party.do({ type: 'enterKill', name: 'Yeti', pounds: 32, quality: 'yeti' });
    // Six dogs eat 24 lb a day and the axebeak 8, of which only it will touch the yeti.
    const [feed] = (await (await Desk.of(party)).view('animals')).stores;
    expect(feed.text).toBe('4 days, 128 lb');
  });
});

describe('cold.warmth', () => {
  it('forgets a member who is removed in the middle of a storm', () => {
    const party = new Party({ house: { coldAwake: { exposure: false, warmth: true } } })
      .add('Ada')
      .add('Bram');
    party.intoTheWild().weather('blizzard', 3).do({ type: 'halt', minutes: 60 }, [1, 1]);
    party.do({ type: 'removeMember', member: party.id('Bram') }, () => null);
    expect(party.c.sky.lashed).toEqual([party.id('Ada')]);
  });
});
