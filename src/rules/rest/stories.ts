import type { Campaign } from '../campaign';
import { refuse } from '../command';
import type { Table } from '../dice/table';
import { LIMITS } from '../fields';
import { heal, maxHpOf } from '../party/hit-points';
import { ableMembers, memberById, modifierOf } from '../party/members';
import type { Member } from '../party/schema';
import { refillRests } from './limits';
import type { RestReport } from './schema';

/** The rest that has just ended, to which a story belongs. */
export function restForStory(c: Campaign): RestReport | null {
  return c.house.rests.stories && c.lastRest?.to === c.now && c.lastRest.kind !== 'given-up'
    ? c.lastRest
    : null;
}

export function tellStory(c: Campaign, table: Table, teller: Member): void {
  const rest = restForStory(c) ?? refuse('A story is told as a rest ends.');
  if (rest.story) refuse('One story has been told this rest.');
  if (!ableMembers(c).includes(teller)) refuse(`${teller.name} cannot tell one now.`);
  rest.story = { teller: teller.id, bonded: [] };
  table.tell?.({
    kind: 'rest',
    rule: 'rest.stories',
    who: [teller],
    text: `${teller.name} tells a story that nobody had heard.`,
  });

  const why = `Each listener regains 1d6 + ${teller.name}’s CHA modifier.`;
  const rolls = ableMembers(c)
    .filter((member) => member !== teller && member.hp < maxHpOf(c, member))
    .map(
      (who) =>
        ({
          rule: 'rest.stories',
          who,
          roller: 'player',
          title: 'Heartened by the story',
          why,
          count: 1,
          sides: 6,
          bonus: modifierOf(teller, 'cha'),
        }) as const,
    );
  for (const { asked, total, record } of table.roll(rolls)) {
    const { who } = asked;
    const regained = heal(c, table, who, total);
    table.tell?.({
      kind: 'rest',
      rule: 'rest.stories',
      who: [who],
      rolls: [record],
      text: `${who.name} listens, and regains ${regained} HP.`,
    });
  }
}

export function formBond(c: Campaign, table: Table, listener: Member, bond: string): void {
  const story = restForStory(c)?.story ?? refuse('A bond comes of a story just told.');
  const teller = memberById(c, story.teller);
  if (listener === teller || !ableMembers(c).includes(listener) || story.bonded.includes(listener.id))
    refuse('Choose another listener.', 'listener');
  const bonds = [listener.bonds, `${teller.name}: ${bond}`].filter(Boolean).join('\n');
  if (bonds.length > LIMITS.characters) refuse('There is no room left for it among their bonds.', 'bond');
  story.bonded.push(listener.id);
  listener.bonds = bonds;
  [listener, teller].forEach(refillRests);
  const details = c.house.rests.limits ? ['Both have all their rests again.'] : [];
  table.tell?.({
    kind: 'rest',
    rule: 'rest.stories',
    who: [listener, teller],
    details,
    text: `${listener.name} has a new bond with ${teller.name}: ${bond}`,
  });
}
