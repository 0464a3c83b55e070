import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runCommand } from '../../src/engine/run';
import { newCampaign } from '../../src/rules/play/new-campaign';
import { nextOnTheWay, USUAL_HABITS } from '../../src/rules/play/day/routine';
import { spellsAmong } from '../../src/rules/party/spell-kinds';
import { writeBackup } from '../../src/storage/backup';

// Writes the bench's campaigns, as backups, into the folder that it is given. All are played by the real commands.

const DAY = 24 * 60;
const HABITS = { ...USUAL_HABITS, stabilise: true };
const LEGS = [
  { miles: 10, terrain: 'road' },
  { miles: 66, terrain: 'tundra' },
  { miles: 4, terrain: 'mountain' },
];
const VETERAN = {
  level: 20,
  spells: spellsAmong(['Goodberry']),
  scores: { str: 16, dex: 12, con: 20, int: 10, wis: 16, cha: 10 },
  saves: { con: { proficiency: 1, bonus: 0 } },
  skills: { survival: { proficiency: 1, bonus: 0 }, 'animal-handling': { proficiency: 1, bonus: 0 } },
};

class Expedition {
  journal = [];

  constructor(name, members, teams) {
    this.c = newCampaign({ name, seed: 1, at: 'easthaven' });
    this.c = runCommand(this.c, { type: 'setEncounters', often: 'off' }).campaign;
    for (let i = 1; i <= members; i++)
      this.play({ type: 'addMember', sheet: { ...VETERAN, name: `Walker ${i}` } });
    for (const dogs of teams) this.play({ type: 'addTeam', dogs });
    this.play({ type: 'setFormation', formation: 'roped' });
  }

  get g() {
    return this.c.groups[0];
  }

  play(command) {
    const run = runCommand(this.c, command);
    this.c = run.campaign;
    for (const entry of run.entries) this.journal.push({ ...entry, index: this.journal.length });
  }

  stock(name, wanted) {
    const held = this.c.items.filter((item) => item.name === name).reduce((all, item) => all + item.count, 0);
    const ware = this.c.house.catalogue.find((one) => one.name === name);
    if (held < wanted)
      this.play({ type: 'addItem', holder: this.c.vehicles[0].id, count: wanted - held, ware });
  }

  /** To the glacier and back. They go without winter gear, so that every hour writes saves into the journal. */
  roam(entries) {
    this.play({ type: 'typeLegs', destination: 'Reghed Glacier', legs: LEGS });
    const glacier = this.c.places.at(-1).id;
    while (this.journal.length < entries || this.g.journey) {
      const [{ members, animals }, { journey, at, rest }] = [this.c, this.g];
      if (!journey) this.play({ type: 'setDestination', place: at === glacier ? 'easthaven' : glacier });
      for (const { id } of members.filter(({ dead }) => dead))
        this.play({ type: 'setCondition', member: id, dead: false, hp: 100, exhaustion: 0 });
      if (!rest) {
        this.stock('Dried rations', 2 * members.length);
        this.stock('Dog food', 8 * animals.length);
      }
      this.play(nextOnTheWay(this.c, this.g, HABITS));
    }
  }

  /** Where the sample stands: outfitted, and three hours into the same 80 miles. */
  setOut() {
    const morning = (Math.floor(this.c.now / DAY) + 1) * DAY + 8 * 60;
    this.play({ type: 'placeParty', place: 'easthaven' });
    this.play({ type: 'setWeather', weather: 'calm', minutes: 3 * DAY });
    this.play({ type: 'halt', minutes: morning - this.c.now + DAY - 8 * 60 });
    this.play({ type: 'longRest' });
    this.play({ type: 'outfit', foodDays: 6, woodPounds: 40 });
    this.stock('Dog food', 20 * this.c.animals.length);
    this.play({ type: 'balanceLoads' });
    this.play({ type: 'setJob', member: this.c.members[0].id, job: 'wood' });
    this.play({ type: 'setJob', member: this.c.members[1].id, job: 'forage' });
    this.play({ type: 'typeLegs', destination: 'The far glacier', legs: LEGS });
    this.play({ type: 'travel', minutes: 180 });
  }
}

function years(count) {
  const party = new Expedition(`${count} years`, 6, [8, 8]);
  party.roam(50_000 * count);
  party.setOut();
  return party;
}

function crowd() {
  const party = new Expedition('A crowd', 12, [12, 12, 10, 10, 10, 10]);
  party.setOut();
  for (let i = 0; party.c.items.length < 500; i++) {
    const ware = { ...party.c.house.catalogue[0], name: `Trinket ${i}`, pounds: 0.1, countsAs: [] };
    party.play({ type: 'addItem', holder: party.c.members[i % 12].id, count: 1, ware });
  }
  return party;
}

/** 500 events, 50 tables and 10 movers. None stops a timed step, as none does in the sample. */
function adventure() {
  const party = new Expedition('An adventure', 5, [6, 6]);
  party.setOut();
  const { places, tables } = party.c;
  const towns = places.filter(({ town }) => town);
  for (let i = 0; i < 500; i++) {
    const when = { kind: 'span', days: 20 + i };
    const place = i % 5 ? null : places[i % places.length].id;
    party.play({
      type: 'addEvent',
      name: `Event ${i}`,
      notes: 'A line or two of notes. '.repeat(3),
      when,
      place,
      secret: i % 2 === 0,
    });
  }
  const [{ dice, rows }] = Object.values(tables);
  for (let i = Object.keys(tables).length; i < 50; i++)
    party.play({
      type: 'importTables',
      tables: [{ name: `Table ${i}`, dice, rows, replaces: null, ground: null }],
    });
  for (let i = 0; i < 10; i++) {
    const stops = towns.map(({ id, name }) => ({ name, place: id, travel: 300 + 7 * i, stay: 600 }));
    party.play({ type: 'addTimetable', name: `Mover ${i}`, stops, secret: i % 2 === 0 });
    party.play({ type: 'startTimetable', timetable: party.c.timetables[i].id });
  }
  return party;
}

const [folder, ...wanted] = process.argv.slice(2);
await mkdir(folder, { recursive: true });
const MAKERS = {
  Year: () => years(1),
  'Ten years': () => years(10),
  Crowd: crowd,
  Adventure: adventure,
};
for (const name of wanted) {
  const { c, journal } = MAKERS[name]();
  const { blob } = await writeBackup({ campaign: c, pending: null }, [journal], new Date());
  const file = join(folder, `${name}.json`);
  await writeFile(file, blob.stream());
  const about = `${c.members.length} members, ${c.animals.length} dogs, ${c.items.length} items, ${journal.length} entries over ${Math.round((c.now - journal[0].at) / DAY)} days`;
  await writeFile(join(folder, `${name}.txt`), `${about}, ${(blob.size / 1e6).toFixed(1)} MB`);
}
