import { runCommand } from '../../../src/engine/run';
import { READY_MADE_SPELLS } from '../../../src/rules/party/spell-kinds';
import { backupFile } from '../../desk.js';
import { Party } from '../../party.js';
import { fightWith, withRows } from '../../rules/encounters/wilds.js';
import { afterSlide } from '../../rules/hazards/scenes.js';
import { BEDDED, boon, lucky, seat } from '../../rules/scenes.js';

export async function backupOf({ c, journal, pending }) {
  return (await backupFile({ lineage: { origin: 'tour', marks: [] }, campaign: c, pending, journal })).text();
}

/** Three members with every kind of belonging, under every rule. `named` makes each name from a plain word. */
function outfitted(named) {
  const party = new Party();
  const play = (type, input) => party.do({ type, ...input }, lucky);
  play('renameCampaign', { name: named('Winter') });
  play('choosePreset', { preset: 'merciless' });
  play('setCoins', { member: null, coins: { pp: 0, gp: 500, sp: 0, cp: 0 } });
  for (const name of ['Brenna', 'Oskar', 'Maud'])
    party.add(named(name), { maxHp: 100, notes: named('Notes'), gear: BEDDED });
  const [brenna, oskar] = party.c.members;
  play('outfit', { foodDays: 3, woodPounds: 20 });
  play('addTeam', { dogs: 6 });
  play('addAnimals', { kind: 'axebeak', rating: 4 });
  const [sled] = party.c.vehicles;
  const [dog, bird] = [party.c.animals[0], party.c.animals.at(-1)];
  play('editVehicle', { vehicle: sled.id, name: named('Sled'), secondBench: false });
  play('editAnimal', { animal: dog.id, name: named('Fang') });
  play('editAnimal', { animal: bird.id, name: named('Beaky') });
  seat(party, brenna.name, sled);
  seat(party, oskar.name, bird);
  const ware = {
    name: named('Idol'),
    pounds: 1,
    priceCp: 100,
    cubicFeet: null,
    countsAs: [],
    warmthBonus: 0,
  };
  for (const { id } of [brenna, sled]) play('addItem', { holder: id, ware, count: 2, keepInCatalogue: true });
  for (const holder of [brenna.id, null]) party.do({ ...boon('Outlander', holder), name: named('Charm') });
  play('saveSpell', { ...READY_MADE_SPELLS[0], member: brenna.id, name: named('Spell') });
  play('saveSpell', { ...READY_MADE_SPELLS[4], member: brenna.id, name: named('Steed') });
  play('listRestriction', { was: null, name: named('Spell'), ruling: 'banned', note: named('Note') });
  play('savePlace', { ...party.c.places.find(({ id }) => id === party.g.at), name: named('Home') });
  play('afterFight', { minutes: 0, foe: named('Yeti'), members: [{ member: oskar.id, hp: 40 }] });
  play('addNote', { text: named('Note') });
  return { party, play, ware };
}

function inTown(named) {
  const { party, play, ware } = outfitted(named);
  const place = party.g.at;
  const stock = [{ ware, count: 5 }];
  const calls = { trusted: true, inDays: 0, everyDays: 10, staysDays: 3, leadDays: 5 };
  play('saveQuartermaster', { place, name: named('Keeper'), stock });
  play('requisition', { counts: [1], asker: null });
  play('saveSupplier', { id: null, place, name: named('Peddler'), ...calls });
  play('saveCraftsman', { id: null, place, name: named('Smith'), wageCp: 100, hired: true });
  play('placeOrder', { from: party.c.towns.craftsmen[0].id, goods: stock, payer: 'purse' });
  const works = { costCp: 100, shelter: null, haven: true, stock };
  play('saveImprovement', { id: null, place, name: named('Hall'), ...works });
  const buyer = { place, name: named('Dealer') };
  play('addFind', { name: named('Tusk'), worthCp: 5000, pounds: 2, count: 1, buyer });
  const scene = { kind: 'fight', foes: [{ level: 1, words: named('Wolves') }] };
  const rows = [{ from: 2, to: 2, words: named('Howls'), leadsTo: named('Ruins'), scene }];
  play('importTables', {
    tables: [{ name: named('Fells'), dice: null, rows, replaces: null, ground: 'road' }],
  });
  play('savePlace', { id: null, name: named('Cairn'), town: false, terrain: 'tundra', fishing: false });
  const legs = [{ miles: 20, terrain: 'tundra' }];
  play('saveRoute', { id: null, from: place, to: party.c.places.at(-1).id, legs });
  return party;
}

/** Gives the campaign an hour out, and after whatever `then` plays. */
function onTheTrail(then = () => undefined) {
  return (named) => {
    const { party, play } = outfitted(named);
    play('typeLegs', { destination: named('Cairn'), legs: [{ miles: 90, terrain: 'tundra' }] });
    play('travel', { minutes: 60 });
    then({ party, play, named, ids: party.c.members.map(({ id }) => id) });
    return party;
  };
}

const SLOPE = { from: 'party', upslopeFeet: 400, widthFeet: 300, rounds: 3 };

/** Campaigns played through the real commands, each to where some screens and dialogs can be reached. */
export const CAMPAIGNS = {
  town: inTown,
  trail: onTheTrail(),
  dice: onTheTrail(({ play }) => play('setHouseRule', { path: 'food', value: 'survival-die' })),
  dated: onTheTrail(({ party, play, named }) => {
    const { id: place, name } = party.c.places.at(-1);
    for (let days = 1; days < 10; days++)
      play('addEvent', {
        name: named('Ransom'),
        notes: named('Notes'),
        when: { kind: 'span', days },
        place,
        secret: false,
      });
    const stops = [{ name, place, travel: 600, stay: 60 }];
    for (const mover of ['Wyrm', 'Caravan']) play('addTimetable', { name: named(mover), stops });
    play('startTimetable', { timetable: party.c.timetables[0].id });
  }),
  tired: onTheTrail(({ party, play }) => {
    play('removeFromStable', { id: party.c.animals.at(-1).id });
    play('addTeam', { dogs: 12 });
    play('balanceLoads');
    play('travel', { minutes: party.c.house.animals.runHours * 60 });
  }),
  apart: onTheTrail(({ party, play, named, ids }) => {
    play('splitParty', { name: named('Scouts'), members: [ids[2]] });
    party.doFor(party.c.groups[1].id, { type: 'placeParty', place: party.c.places[0].id });
  }),
  rested: onTheTrail(({ play, ids }) => {
    play('shortRest');
    play('tellStory', { teller: ids[0] });
  }),
  trouble: onTheTrail(({ play, ids }) => {
    play('fallIntoWater', { members: [ids[0]] });
    play('setCondition', { member: ids[2], hp: 0 });
  }),
  roll: onTheTrail(({ party, play }) => {
    play('loadSlope', SLOPE);
    const command = { type: 'spotSlope' };
    if (!runCommand(party.c, command).asks.length) throw new Error('No roll is asked for.');
    party.pending = { command, rounds: [], changing: null };
  }),
  met: onTheTrail(({ party, play, named }) => {
    withRows(party, [{ words: named('Words'), ...fightWith(named('Wolves')) }]);
    play('setEncounters', { often: 'twice' });
    play('callEncounter');
  }),
  slope: onTheTrail(({ play }) => play('loadSlope', SLOPE)),
  slide: onTheTrail(({ play }) => {
    play('loadSlope', SLOPE);
    play('setOffSlide');
  }),
  rescue: onTheTrail(({ party, named }) => afterSlide(party, { under: [named('Maud')] })),
  hail: onTheTrail(({ play }) => {
    play('startHail', { size: 'large', rounds: 3 });
    play('runHail', { rounds: 1 });
  }),
  winter: onTheTrail(({ play, ids }) => {
    play('startChallenge', { daysARound: 10 });
    play('winterCheck', { member: ids[0], skill: 'athletics' });
  }),
  monster: onTheTrail(({ play, named }) => {
    play('startChallenge', { daysARound: 10 });
    play('meetMonster', { name: named('Yeti') });
  }),
};
