import { hazardView } from '../../../src/views/hazards/screen';
import { Party } from '../../party';

export function sceneView(party) {
  return hazardView(party.c, party.g).scene;
}

/** Ordinary members with 100 HP, out on the tundra. */
export function travellers(names, options) {
  const party = new Party(options).intoTheWild();
  for (const name of names) party.add(name, { maxHp: 100 });
  return party;
}

export function place(party, name, along, below = 0) {
  return party.do({ type: 'placeOnSlope', member: party.id(name), along, below });
}

/** A slide that has stopped, with these members under it, those on top, and the rest clear. */
export function afterSlide(party, { under, onTop = [], widthFeet = 300 }) {
  party.do({ type: 'loadSlope', from: 'party', upslopeFeet: 0, widthFeet, rounds: 1 });
  for (const { name } of party.c.members) if (![...under, ...onTop].includes(name)) place(party, name, 2000);
  party.do({ type: 'setOffSlide' }, () => 1);
  return party.do({ type: 'runSlideRound' }, (ask) =>
    ask.dc === null ? 1 : ask.dc !== 19 || onTop.includes(ask.name),
  );
}

/** Puts victims in known sectors, counted from 0. */
export function hideIn(party, sectors) {
  for (const [name, sector] of Object.entries(sectors))
    party.g.hazards.scene.victims.find((victim) => victim.member === party.id(name)).sector = sector;
  return party;
}
