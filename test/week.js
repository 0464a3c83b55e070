import { DAY, HOUR } from '../src/rules/basics/calendar';
import { Party } from './party';

const NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'Ed'];
const GEAR = { 'Cold weather clothing': 1, Snowshoes: 1, 'Dried rations': 6 };
const SURE = (ask) => (ask.choices ? null : ask.dc === null ? ask.min : 20);

/**
 * Five walk from Bryn Shander to a lair and start back, from 1 to 7 Hammer, with food for six days.
 * They pass every check. `secretly` is what the DM does on the second day that the players cannot know.
 */
export function aWeeksTrip(secretly = () => undefined) {
  const party = new Party().weather('blizzard', 6, 2 * 24 + 10);
  for (const name of NAMES) party.add(name, { level: 5, gear: GEAR });
  const start = party.c.now;
  const play = (command) => party.do(command, SURE);
  const untilMorning = (day) => {
    play({ type: 'makeCamp' });
    while (party.c.now < start + day * DAY - 8 * HOUR)
      play({ type: 'halt', minutes: start + day * DAY - 8 * HOUR - party.c.now });
    while (party.c.now < start + day * DAY) play({ type: 'longRest' });
  };
  const march = () => play({ type: 'travel', minutes: 8 * HOUR });
  const ware = (name) => party.c.house.catalogue.find((one) => one.name === name);

  play({ type: 'endEvening', text: 'They meet in Bryn Shander.' });
  play({
    type: 'addEvent',
    name: 'The hostage is eaten',
    when: { kind: 'once', date: { calendar: 'harptos', year: 1489, month: 'Hammer', day: 12 }, time: 0 },
    secret: false,
  });
  play({ type: 'typeLegs', destination: 'the yeti’s lair', legs: [{ miles: 18, terrain: 'tundra' }] });
  march();
  untilMorning(1);

  march();
  play({
    type: 'afterFight',
    minutes: 10,
    foe: 'three wolves',
    members: [{ member: party.id('Bo'), hp: 9 }],
  });
  play({ type: 'addNote', text: 'One wolf wore a collar of Ten-Towns make.', isPublic: true });
  secretly(party);
  untilMorning(2);

  for (let day = 3; day <= 5; day++) {
    march();
    if (day < 5) untilMorning(day);
  }
  play({
    type: 'afterFight',
    minutes: 10,
    foe: 'an old yeti',
    members: [{ member: party.id('Cy'), hp: 0, dead: true }],
    losses: [{ item: party.c.items.find(({ name }) => name === 'Snowshoes').id, count: 1 }],
    loot: [{ ware: ware('Felling axe'), count: 1, holder: party.id('Ada') }],
    coins: { pp: 0, gp: 120, sp: 0, cp: 0 },
  });
  untilMorning(5);

  play({ type: 'setDestination', place: 'bryn-shander' });
  march();
  untilMorning(6);
  march();
  play({ type: 'halt', minutes: 3 * HOUR });
  return party;
}
