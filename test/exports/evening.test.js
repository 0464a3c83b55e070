import { describe, expect, it } from 'vitest';
import { forDiscord, roomLeft } from '../../src/text/discord';
import { Desk, valueOf } from '../desk';
import { Party } from '../party';
import { aWeeksTrip } from '../week';

const recapOf = async (party) => valueOf(await (await Desk.of(party)).engine.recap());

async function playersFile(party, wanted = {}) {
  const { engine } = await Desk.of(party);
  const everyDay = { from: 0, to: 1e9 };
  return valueOf(
    await engine.exportFile({ what: 'journal', reader: 'players', ...everyDay, ...wanted }),
  ).blob.text();
}

function secrets(party) {
  party.do({ type: 'addNote', text: 'Di is a doppelganger.', isPinned: true });
  party.do({
    type: 'addEvent',
    name: 'The ambush',
    when: { kind: 'once', date: { calendar: 'harptos', year: 1489, month: 'Hammer', day: 9 }, time: 0 },
    secret: true,
  });
}

describe('a week’s trip', () => {
  it('is retold in about ten lines, in the order that it happened', async () => {
    expect((await recapOf(aWeeksTrip())).draft.split('\n')).toEqual([
      'Test, 1 to 7 Hammer 1489',
      'The party sets out from Bryn Shander.',
      'They fight three wolves. Bo is badly hurt. One wolf wore a collar of Ten-Towns make.',
      'They weather a blizzard.',
      'The party comes to the yeti’s lair. They fight an old yeti. Cy dies in the fight with an old yeti. Their haul: Felling axe and 120 gp. Lost or used up: Snowshoes.',
      'The party sets out from the yeti’s lair.',
      'Ada, Bo, Di and Ed go hungry.',
      'The party is now on the way to Bryn Shander, with no food left.',
      'Ahead: The hostage is eaten, in 5 days.',
    ]);
  });

  it('is exported for the players as a story, with the public note', async () => {
    const text = await playersFile(aWeeksTrip());
    expect(text).toContain(
      '## 2 Hammer 1489\n\nThey fight three wolves. Bo is badly hurt.\n\n> One wolf wore',
    );
    expect(text).toContain(
      'arrives at the yeti’s lair. They fight an old yeti. Their haul: Felling axe and 120 gp.',
    );
    expect(text.match(/hungry/g)).toHaveLength(1);
    expect(text).not.toMatch(/camp|rations|Twilight|4 Hammer/);
  });

  it('keeps the DM’s own words as text in that story', async () => {
    const party = new Party().do({ type: 'addNote', text: '# *Big*\n<b>', isPublic: true });
    expect(await playersFile(party)).toContain('> \\# \\*Big\\*\\\n> \\<b\\>');
  });

  it('is told the same whatever the secrets are', async () => {
    const [plain, secretive] = [aWeeksTrip(), aWeeksTrip(secrets)];
    const recap = await recapOf(secretive);
    expect(recap.draft).toBe((await recapOf(plain)).draft);
    expect(recap.secrets.map(({ text }) => text)).toContain('Di is a doppelganger.');
    for (const routine of [false, true])
      expect(await playersFile(secretive, { routine })).toBe(await playersFile(plain, { routine }));
  });
});

describe('“End the evening”', () => {
  it('is kept for “Previously…”, and the next evening starts from it', async () => {
    const desk = await Desk.of(aWeeksTrip());
    await desk.do({ type: 'endEvening', text: 'We lost Cy.' });
    const recap = async (of = desk) => valueOf(await of.engine.recap());
    expect(await recap(await desk.reopened())).toMatchObject({
      kept: 'We lost Cy.',
      since: [],
      draft: 'We lost Cy.',
    });
    await desk.do({ type: 'afterFight', minutes: 0, foe: 'a bear', story: 'Ed sits on it.', members: [] });
    expect(await recap()).toMatchObject({
      kept: 'We lost Cy.',
      since: ['They fight a bear. Ed sits on it.'],
    });
    await desk.undo();
    await desk.undo();
    expect((await recap()).kept).toBe('They meet in Bryn Shander.');
  });

  it('tells each fight’s haul after it', async () => {
    const party = new Party().add('Ada');
    for (const gp of [20, 25])
      party.do({ type: 'afterFight', minutes: 0, members: [], coins: { pp: 0, gp, sp: 5, cp: 0 } });
    expect((await recapOf(party)).since).toEqual([
      'Ada joins the party. They fight a foe. Their haul: 20 gp 5 sp. They fight a foe. Their haul: 25 gp 5 sp.',
    ]);
  });

  it('names no secret place that the party is bound for', async () => {
    const party = new Party().add('Ada').headFor(20, 'tundra');
    party.c.places = party.c.places.map((place) => ({ ...place, secret: place.name === 'Yonder' }));
    party.do({ type: 'travel', minutes: 60 });
    expect((await recapOf(party)).draft).toMatch(/on the way to (?!Yonder)/);
  });

  it('fits one message however much was written, and keeps every subject', async () => {
    const party = aWeeksTrip();
    for (let note = 0; note < 30; note++)
      party.do({ type: 'addNote', text: `${note} ${'*@🐺 '.repeat(1500)}`, isPublic: true });
    const { draft } = await recapOf(party);
    expect(forDiscord(draft).length).toBeLessThanOrEqual(2000);
    expect(draft.isWellFormed()).toBe(true);
    expect(draft.split('\n').length).toBeLessThanOrEqual(12);
    expect(draft).toMatch(/an old yeti[^]*120 gp[^]*The hostage is eaten/);
  });

  it('keeps the order of a very long evening, and its last word', async () => {
    const party = new Party().add('Ada');
    for (let gp = 1; gp <= 40; gp++)
      party.do({
        type: 'afterFight',
        minutes: 0,
        foe: `foe ${gp}`,
        members: [],
        coins: { pp: 0, gp, sp: 0, cp: 0 },
      });
    const { draft } = await recapOf(party.do({ type: 'addNote', text: 'And so to bed.', isPublic: true }));
    expect(draft).toMatch(/foe 1,.*foe 39\. Their haul: 39 gp\. They fight foe 40\..*And so to bed\./);
    const hauls = [...draft.matchAll(/haul: (\d+) gp/g)].map(([, gp]) => Number(gp));
    expect(hauls.reduce((all, gp) => all + gp)).toBe(820);
    expect(draft).not.toContain('…');
  });

  it('tells each group’s story under its name', async () => {
    const party = new Party().add('Ada').add('Bo');
    party.do({ type: 'splitParty', name: 'Scouts', members: [party.id('Bo')], animals: [], vehicles: [] });
    party.do({ type: 'endEvening', text: 'They part.' });
    party.doFor('Scouts', { type: 'afterFight', minutes: 0, foe: 'a bear', members: [] });
    expect((await recapOf(party)).since).toEqual(['Scouts: They fight a bear.']);
    party.doFor('Bo', { type: 'renameGroup', name: 'Rangers' });
    party.doFor('Bo', { type: 'afterFight', minutes: 0, foe: 'a wolf', members: [] });
    expect((await recapOf(party)).since).toEqual(['Rangers: They fight a bear, then a wolf.']);
  });
});

describe('text for Discord', () => {
  it.each([
    '@everyone',
    '@here',
    '<@123>',
    '<@!123>',
    '<@&123>',
    '\\@everyone',
    'https://a.example/@everyone',
  ])('lets %s call nobody', (mention) => expect(forDiscord(`Hi ${mention}`)).not.toMatch(/@[\w!&]/));

  it.each([
    ['*a* _b_ ~~c~~ `d` ||e|| \\', '\\*a\\* \\_b\\_ \\~\\~c\\~\\~ \\`d\\` \\|\\|e\\|\\| \\\\'],
    ['# a\n-# b\n > c\n- d\n1. e', '\\# a\n\\-# b\n \\> c\n\\- d\n1\\. e'],
    ['[a](https://a.example/b_c)', '\\[a\\](https://a.example/b_c)'],
    ['Ten-Towns, 1.5 days.', 'Ten-Towns, 1.5 days.'],
  ])('keeps %j as text', (typed, sent) => expect(forDiscord(typed)).toBe(sent));

  it('counts what is sent, and not what is typed', () => {
    expect([roomLeft('a'.repeat(2000)), roomLeft('*'.repeat(1001))]).toEqual([0, -2]);
  });
});
