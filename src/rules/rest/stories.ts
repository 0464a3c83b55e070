import type { Campaign } from '../state/campaign';
import { LIMITS } from '../basics/fields';
import { heal, maxHpOf } from '../party/hit-points';
import { ableMembers, memberById, modifierOf } from '../party/members';
import type { Member } from '../state/party';
import { HOUR } from '../basics/calendar';
import { inTown } from '../map/whereabouts';
import type { RestReport, Story } from '../state/rest';
import { refuse } from '../basics/refusal';
import type { Table } from '../state/table';
import { refillRests } from '../map/havens';
import { groupOf, type Group } from '../state/group';
import { say } from '../basics/sentences';
import { withFigures } from '../party/figures';

const MORNING = 6 * HOUR;

/** The rest that is over, for as long as a story would still be part of it: a night's lasts through the morning in camp. */
function restJustOver(c: Campaign, g: Group): RestReport | null {
  const { lastRest } = g;
  if (!lastRest || lastRest.kind === 'given-up' || g.rest) return null;
  const morning = lastRest.kind === 'long' && isSettled(c, g) && !g.trailMinutes ? MORNING : 0;
  return c.now >= lastRest.to && c.now <= lastRest.to + morning ? lastRest : null;
}

function isSettled(c: Campaign, g: Group): boolean {
  return g.camp.pitched || inTown(c, g);
}

/** What keeps the story of the present rest: the one just over, or the group for the one to come. Null when it is no time for stories. */
export function storytime(c: Campaign, g: Group): { story: Story | null } | null {
  if (!c.house.rests.stories) return null;
  return restJustOver(c, g) ?? (isSettled(c, g) ? g : null);
}

export function tellStory(c: Campaign, table: Table, teller: Member): void {
  const g = groupOf(c, teller);
  const time = storytime(c, g) ?? refuse('A story is told in camp, or as a rest ends.');
  if (time.story) refuse('One story has been told this rest.');
  if (!ableMembers(c, g).includes(teller)) refuse(`${teller.name} cannot tell one now.`);
  const story: Story = (time.story = { teller: teller.id, bonded: [], healed: {} });
  table.tell?.({
    kind: 'rest',
    rule: 'rest.stories',
    who: [teller],
    to: 'all',
    text: say`${teller} tells a story that nobody had heard.`,
  });

  const why = `Each listener regains 1d6 + ${teller.name}’s CHA modifier.`;
  const rolls = ableMembers(c, g)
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
      to: 'all',
      ...withFigures(
        who,
        say`${who} listens, and regains ${regained} HP.`,
        say`${who} listens${regained ? ', and is the better for it' : ''}.`,
      ),
    });
  }
}

export function formBond(c: Campaign, table: Table, listener: Member, bond: string): void {
  const g = groupOf(c, listener);
  const story = storytime(c, g)?.story ?? refuse('A bond comes of a story just told.');
  const teller = memberById(c, story.teller);
  if (listener === teller || !ableMembers(c, g).includes(listener) || story.bonded.includes(listener.id))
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
    to: 'all',
    weight: 'notable',
    text: say`${listener} has a new bond with ${teller}: ${bond}`,
  });
}
