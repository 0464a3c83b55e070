import { runCommand } from '../../src/engine/run';
import { newCampaign } from '../../src/rules/new-campaign';
import { writeBackup } from '../../src/storage/backup';

const [MEMBERS, ITEMS, DAYS] = [12, 500, 365];
const SCORES = { str: 16, dex: 12, con: 16, int: 10, wis: 14, cha: 10 };

/** The backup of a year on the road, played by the real rules, and two hours into a long sled journey. */
export async function largeCampaign() {
  let c = newCampaign({ name: 'A year on the road', seed: 1 });
  const journal = [];
  const end = c.now + DAYS * 24 * 60;
  function play(command) {
    const run = runCommand(c, command);
    c = run.campaign;
    for (const entry of run.entries) journal.push({ ...entry, index: journal.length });
  }
  function setOut() {
    // An outfit that adds nothing is refused, and a trip can pass with every night at an inn.
    play({ type: 'removeItem', item: c.items.at(-1).id, count: 1 });
    play({ type: 'outfit', foodDays: 10, woodPounds: 60 });
    play({ type: 'setDestination', place: c.at === 'lonelywood' ? 'caer-konig' : 'lonelywood' });
  }
  const walked = () => Math.max(...c.members.map((member) => member.marchMinutes));

  for (let i = 1; i <= MEMBERS; i++)
    play({ type: 'addMember', sheet: { name: `Walker ${i}`, level: 10, scores: SCORES } });
  play({ type: 'outfit' });
  play({ type: 'setFormation', formation: 'roped' });
  while (c.now < end || c.journey) {
    if (!c.journey) setOut();
    while (c.journey && walked() < 8 * 60) play({ type: 'runTheDay' });
    play({ type: 'halt', minutes: 8 * 60 });
    do play({ type: 'longRest' });
    while (c.rest);
  }
  setOut();
  for (const dogs of [12, 12, 10, 10, 10, 10]) play({ type: 'addTeam', dogs });
  const dogFood = c.house.catalogue.find((ware) => ware.name === 'Dog food');
  play({ type: 'addItem', holder: c.members[0].id, count: 1200, ware: dogFood });
  play({ type: 'balanceLoads' });
  play({ type: 'typeLegs', destination: 'The sea ice', legs: [{ miles: 200, terrain: 'tundra' }] });
  for (let i = 0; c.items.length < ITEMS; i++) {
    const ware = { ...c.house.catalogue[0], name: `Trinket ${i}`, pounds: 0.1, countsAs: [] };
    play({ type: 'addItem', holder: c.members[i % MEMBERS].id, count: 1, ware });
  }
  play({ type: 'setWeather', weather: 'calm', minutes: 8 * 60 });
  play({ type: 'travel', minutes: 120 });
  return {
    text: await writeBackup({ campaign: c, pending: null, journal }, new Date()).text(),
    about: `${c.members.length} members, ${c.animals.length} dogs, ${c.items.length} items, ${journal.length} journal entries`,
  };
}
