import { describe, expect, test } from 'vitest';
import { namingGroup } from '../../../src/rules/state/group';
import { mapView } from '../../../src/views/map/screen';
import { storyOf } from '../../../src/views/telling/evening';
import { Desk, valueOf } from '../../desk';
import { roadApart } from '../../engine/split-party';
import { event, inHours, walker } from '../events/diary';
import { fiveOfThem, split } from './five';

const ANY = () => null;
const halt = (hours) => ({ type: 'halt', minutes: 60 * hours });
const apart = () => split(fiveOfThem(), ['Dag', 'Eir']);

describe('party.groups: what is told', () => {
  test('a second group is never “the party”', () => {
    const party = apart().show('Scouts');
    party.do({ type: 'setFormation', formation: 'roped' }).do({ type: 'addTeam', dogs: 2 });
    party.do({ type: 'enterKill', name: 'an elk', pounds: 20, quality: 'lean' });
    party.do({ type: 'addFind', name: 'Comb', worthCp: 100, pounds: 1, count: 1, buyer: null });
    const theirs = party.journal.filter(({ group }) => group?.name === 'Scouts');
    expect(theirs.filter(({ text }) => /the group|joins Scouts/i.test(text))).toHaveLength(4);
    expect(theirs.filter(({ text }) => /the party/i.test(text))).toEqual([]);
  });

  test('a blizzard that catches two groups is one notice', () => {
    const party = apart().intoTheWild().show('Scouts').intoTheWild('mountain').headFor(20, 'road');
    party.show('Ada').weather('blizzard', 2, 1).do(halt(2), ANY);
    expect(party.stopped).toBe('A blizzard begins.');
  });

  test('only the DM hears which groups have met a public deadline', () => {
    const party = apart().do(event('Ransom', inHours(1), { place: 'bryn-shander', secret: false }));
    expect(party.do(halt(2)).stopped).toContain('There in time: The party and Scouts.');
    expect(party.journal.findLast(({ kind }) => kind === 'event').text).toBe(
      'Time is up: Ransom, at Bryn Shander.',
    );
  });

  test('a group that cannot travel as ordered stops the clock once', () => {
    const party = roadApart(6);
    party.doFor('Scouts', { type: 'setDestination', place: party.g.at });
    party.set('Xan', { exhaustion: Array(5).fill('cold') });
    expect(party.do(halt(1), ANY).stopped).toMatch(/^Scouts: (Xan cannot move|Nobody is able to walk)/);
    expect(party.do(halt(1), ANY).stopped).toBeNull();
  });

  test('those at an inn do not go out for wood because that was their job on the trail', () => {
    const party = apart();
    party.do({ type: 'setJob', member: party.id('Dag'), job: 'wood' }).do(halt(14));
    expect(party.journal.filter(({ rule }) => rule === 'camp.firewood')).toEqual([]);
  });

  test('its journal has the weather since it parted, and its files bear its name', async () => {
    const party = apart().weather('blowing', 2, 1).do(halt(2));
    const { engine } = await Desk.of(party);
    const filter = { text: '', member: null, kind: 'weather', group: party.group('Scouts').id, before: null };
    const texts = valueOf(await engine.journal(filter)).entries.map(({ text }) => text);
    expect(texts).toContain('The weather turns to blowing winds.');
    expect(texts).not.toContain('The wind drops to a calm.');
    expect(valueOf(await engine.exportFile({ what: 'members' })).name).toMatch(/^The-party-Test/);
  });

  test('the recap tells a meeting once, and a renamed group under its last name', () => {
    const party = roadApart(3);
    party.doFor('Scouts', { type: 'setDestination', place: party.g.at }).do(halt(1));
    party.doFor('Scouts', { type: 'renameGroup', name: 'Owls' }).do(halt(2));
    const story = storyOf(party.c, party.journal).join('\n');
    expect(story.match(/ meet in West/g)).toHaveLength(1);
    expect(story).toContain('The group “Owls” sets out from East and comes to West.');
  });

  test.each([
    ['Scouts', 'The group makes camp.', 'The group “Scouts” makes camp.'],
    ['Targos group', 'The group makes camp.', 'Targos group makes camp.'],
    ['The party', 'The party makes camp.', 'The party makes camp.'],
    ['Scouts', 'The food has run out.', 'Scouts: The food has run out.'],
  ])('news of %s, “%s”, names them once', (name, text, told) => expect(namingGroup(name, text)).toBe(told));

  test('after a change of course, the map does not put it both from and to one town', () => {
    const party = walker().do({ type: 'setDestination', place: 'easthaven' });
    for (const place of ['easthaven', 'targos', 'bryn-shander', 'easthaven', 'bryn-shander']) {
      party
        .do({ type: 'setDestination', place, manner: 'straight' })
        .do({ type: 'travel', minutes: 40 }, ANY);
      expect(mapView(party.c, party.g).where).not.toMatch(/from (.+), .* to \1$/);
    }
  });
});

describe('party.hirelings: what is told', () => {
  const hired = () =>
    fiveOfThem().do({ type: 'hireGuide', name: 'Sunniva', wageCp: 200, survival: 6, ownKit: false });
  const her = (party) => party.id('Sunniva');

  test.each([
    ['fire', (party) => party.do({ type: 'takeFireDamage', member: her(party), damage: 3 })],
    [
      'a fight',
      (party) => party.do({ type: 'afterFight', minutes: 1, members: [{ member: her(party), hp: 9 }] }),
    ],
    [
      'hail',
      (party) =>
        party.do({ type: 'startHail', size: 'large', rounds: 9 }).do({ type: 'runHail', rounds: 8 }, ANY),
    ],
    [
      'a story',
      (party) =>
        party
          .set('Sunniva', { hp: 20 })
          .do({ type: 'makeCamp' })
          .do({ type: 'tellStory', teller: party.id('Ada') }, ANY),
    ],
  ])('players hear of %s, and of none of her figures', async (_, befall) => {
    const party = hired()
      .intoTheWild()
      .house({ rests: { stories: true }, hazards: { hail: { percent: 100 } } });
    const from = party.journal.length;
    const hers = befall(party)
      .journal.slice(from)
      .filter(({ who, to }) => to === 'all' && who.length === 1 && who[0].name === 'Sunniva');
    expect(hers.flatMap(({ details }) => details).join()).toMatch(/\d+ (fire )?(damage|HP)/);
    expect(hers.map(({ text }) => text).join()).not.toMatch(/\d+ (\w+ )?(damage|HP)/);
    const seen = valueOf(await (await Desk.of(party)).engine.playersView());
    expect(JSON.stringify(seen.members.at(-1))).not.toMatch(/damage/);
  });

  test('wages missed for days are one line of the recap', () => {
    const party = hired();
    party.g.purse.gp = 0;
    const story = storyOf(party.c, party.do({ type: 'stay', days: 3 }, ANY).journal).join('\n');
    expect(story.match(/unpaid|wage/g)).toEqual(['unpaid']);
  });
});
