import type { Campaign } from '../campaign';
import { refuse } from '../command';
import type { Table } from '../dice/table';
import { LIMITS } from '../fields';
import { heal, maxHpOf } from '../party/hit-points';
import { ableMembers, memberById, modifierOf } from '../party/members';
import type { Member } from '../party/schema';
import { HOUR } from '../time/calendar';
import { inTown } from '../travel/whereabouts';
import { refillRests } from './limits';
import type { RestReport, Story } from './schema';

const MORNING = 6 * HOUR;

/** The rest that is over, for as long as a story would still be part of it: a night's lasts through the morning in camp. */
function restJustOver(c: Campaign): RestReport | null {
  const { lastRest } = c;
  if (!lastRest || lastRest.kind === 'given-up' || c.rest) return null;
  const morning = lastRest.kind === 'long' && isSettled(c) && !c.trailMinutes ? MORNING : 0;
  return c.now >= lastRest.to && c.now <= lastRest.to + morning ? lastRest : null;
}

function isSettled(c: Campaign): boolean {
  return c.camp.pitched || inTown(c);
}

/** What keeps the story of the present rest: the one just over, or the campaign for the one to come. Null when it is no time for stories. */
export function storytime(c: Campaign): { story: Story | null } | null {
  if (!c.house.rests.stories) return null;
  return restJustOver(c) ?? (isSettled(c) ? c : null);
}

export function tellStory(c: Campaign, table: Table, teller: Member): void {
  const time = storytime(c) ?? refuse('A story is told in camp, or as a rest ends.');
  if (time.story) refuse('One story has been told this rest.');
  if (!ableMembers(c).includes(teller)) refuse(`${teller.name} cannot tell one now.`);
  const story: Story = (time.story = { teller: teller.id, bonded: [], healed: {} });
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
    const regained = (story.healed[who.id] = heal(c, table, who, total));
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
  const story = storytime(c)?.story ?? refuse('A bond comes of a story just told.');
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
