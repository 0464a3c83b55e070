import { Forecast } from '../../src/forecast/forecast';
import { Odds } from '../../src/forecast/odds';
import { USUAL_PLAN } from '../../src/forecast/plan';
import { Party } from '../party';

const TRAINED = { proficiency: 1, bonus: 0 };
const STURDY = { str: 14, con: 14, wis: 12 };

export function planWith({ conduct, ...plan } = {}) {
  return { ...USUAL_PLAN, ...plan, conduct: { ...USUAL_PLAN.conduct, ...conduct } };
}

/** A finished forecast, with its packing list and options. */
export function forecastOf(party, plan) {
  const forecast = new Forecast(party.c, planWith(plan));
  Array.from(forecast.work());
  return forecast;
}

export function tripOf(party, plan) {
  return new Forecast(party.c, planWith(plan)).odds.trip;
}

/** The odds of the plan alone. */
export function oddsOf(party, plan) {
  const odds = new Odds(tripOf(party, plan));
  Array.from(odds.playUpTo(planWith(plan).trips));
  return odds;
}

function band(size, house) {
  const party = new Party({ diceMode: 'app', house });
  for (const name of ['Ada', 'Bram', 'Cato', 'Dara', 'Edda', 'Finn'].slice(0, size))
    party.add(name, { level: 5, scores: STURDY, skills: { survival: TRAINED, 'animal-handling': TRAINED } });
  return party;
}

/** Six members and eight dogs, a week across the tundra by the default rules. */
export function sledWeek() {
  const party = band(6).do({ type: 'addTeam', dogs: 4 }).do({ type: 'addTeam', dogs: 4 });
  for (const sled of party.c.vehicles) party.give(sled.id, { 'Dog food': 150 });
  return party
    .do({ type: 'outfit', foodDays: 9, woodPounds: 72 })
    .do({ type: 'balanceLoads' })
    .headFor(26, 'tundra');
}

/** Four riders on axebeaks over a pass, with warmth, Survival Dice, limited rests and camp jobs. */
export function ridersOverThePass() {
  const party = band(4, {
    coldAwake: { exposure: false, warmth: true },
    coldAsleep: { camp: false, warmth: true },
    food: 'survival-die',
    rests: { limits: true },
  }).do({ type: 'addAnimals', kind: 'axebeak', count: 4, rating: 2 });
  for (const bird of party.c.animals) party.give(bird.id, { Offal: 64 });
  const legs = [
    { miles: 40, terrain: 'tundra' },
    { miles: 12, terrain: 'mountain' },
    { miles: 30, terrain: 'tundra' },
  ];
  return party
    .do({ type: 'outfit', woodPounds: 160 })
    .do({ type: 'balanceLoads' })
    .do({ type: 'setFire', plan: 'now', poundsAnHour: 3 })
    .do({ type: 'setJob', member: party.id('Ada'), job: 'wood' })
    .do({ type: 'setJob', member: party.id('Bram'), job: 'forage' })
    .do({ type: 'typeLegs', destination: 'Beyond the pass', legs });
}

/** Four walkers and two pack horses, by road and over the tundra, with camp jobs. */
export function walkersWithPackHorses() {
  const party = band(4).do({ type: 'addAnimals', kind: 'draft-horse', count: 2 });
  for (const horse of party.c.animals) party.give(horse.id, { 'Hay, 30 lb': 7 });
  const legs = [
    { miles: 24, terrain: 'road' },
    { miles: 14, terrain: 'tundra' },
  ];
  return party
    .do({ type: 'outfit', foodDays: 8, woodPounds: 72 })
    .do({ type: 'setJob', member: party.id('Ada'), job: 'wood' })
    .do({ type: 'setJob', member: party.id('Bram'), job: 'forage' })
    .do({ type: 'setJob', member: party.id('Cato'), job: 'windbreak' })
    .do({ type: 'typeLegs', destination: 'The far camp', legs });
}
