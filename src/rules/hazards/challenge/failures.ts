import type { Campaign } from '../../state/campaign';
import { deathSave, type MemberTest } from '../../checks/checks';
import { die, maxHpOf, setHp, stabilise } from '../../party/hit-points';
import { everyoneWith } from '../../party/members';
import type { Member } from '../../state/party';
import { clamp } from '../../basics/sums';
import { counted } from '../../basics/words';
import { type Challenge, DYING_AT } from '../../state/hazards/challenge';
import { fourthTest } from './skills';
import { surgesOf, surgesText, takeSurges } from './surges';
import type { Table } from '../../state/table';
import type { Group } from '../../state/group';
import { say, type Words } from '../../basics/sentences';
import { withFigures } from '../../party/figures';

const rule = 'challenge.failures';

export const FATAL_SAVES = 3;

/** A member's HP once the count of failures has risen to this. */
export function hpAt(c: Campaign, member: Member, failures: number): number {
  const max = maxHpOf(c, member);
  if (failures >= DYING_AT) return 0;
  return Math.min(
    member.hp,
    Math.max(1, failures === 1 ? member.hp - Math.floor(max / 4) : Math.floor(max / 2)),
  );
}

export function surgeDie(c: Campaign, failures: number): number {
  return c.house.hazards.challenge.surgeDice[failures === 1 ? 'first' : 'second'];
}

function wither(c: Campaign, g: Group, table: Table, challenge: Challenge): void {
  const { failures, terms } = challenge;
  const title = terms === '4e' ? 'Surges lost' : 'Hit Dice lost';
  const dice = { count: 1, sides: surgeDie(c, failures), bonus: 0 };
  const why = terms === '4e' ? 'The winter wears everyone down.' : 'The winter never takes the last one.';
  const rolls = everyoneWith(c, g).map((who) => ({ rule, who, roller: 'dm', title, why, ...dice }) as const);
  for (const { asked, total, record } of table.roll(rolls)) {
    const { who: member } = asked;
    const spare = surgesOf(c, challenge, member) - (terms === '5e' ? 1 : 0);
    const lost = clamp(spare, 0, total);
    const hp = hpAt(c, member, failures);
    const text = say`${member} loses ${member.hp - hp} HP and ${surgesText(challenge, lost)}.`;
    table.tell?.({
      kind: 'hazard',
      rule,
      who: [member],
      rolls: [record],
      to: 'all',
      weight: 'notable',
      ...withFigures(member, text, say`${member} is worn down by the winter.`),
    });
    takeSurges(c, challenge, member, lost);
    member.hp = hp;
  }
}

export function winterDeathSave(
  c: Campaign,
  terms: Challenge['terms'],
  member: Member,
  failures: number,
): MemberTest {
  const why = 'Three failed ones kill. Successes and natural rolls do nothing more.';
  const call = { rule, dc: c.house.hazards.challenge.deathSaveDc, why } as const;
  const test = terms === '4e' ? fourthTest(member, 'Death save', [], call) : deathSave(c, member, call);
  if (failures > DYING_AT) test.parts.push({ label: `${failures} failures`, value: DYING_AT - failures });
  return test;
}

/** This dying is the challenge's own. On the sheet they are stable, which keeps the usual death saves away. */
function faceDeath(c: Campaign, g: Group, table: Table, challenge: Challenge): void {
  for (const member of everyoneWith(c, g)) {
    member.hp = 0;
    stabilise(member);
  }
  const tests = everyoneWith(c, g).map((member) =>
    winterDeathSave(c, challenge.terms, member, challenge.failures),
  );
  for (const { asked, passed, record } of table.test(tests)) {
    const { who: member } = asked;
    const failed = Math.min(FATAL_SAVES, (challenge.failedSaves[member.id] ?? 0) + Number(!passed));
    challenge.failedSaves[member.id] = failed;
    const text = say`${member} ${passed ? 'holds on' : `fails a death save: ${failed} of ${FATAL_SAVES}`}.`;
    table.tell?.({
      kind: 'hazard',
      rule,
      who: [member],
      rolls: [record],
      to: 'all',
      weight: 'notable',
      text,
    });
    if (!passed && failed === FATAL_SAVES) die(table, member, 'of the winter');
  }
}

export function addFailure(c: Campaign, g: Group, table: Table, challenge: Challenge): void {
  challenge.failures += 1;
  if (challenge.failures < DYING_AT) return wither(c, g, table, challenge);
  if (challenge.failures === DYING_AT)
    table.tell?.({ kind: 'hazard', rule, to: 'all', weight: 'turning', text: 'Everyone is dying.' });
  faceDeath(c, g, table, challenge);
}

export function rally(c: Campaign, g: Group, table: Table): void {
  for (const member of everyoneWith(c, g)) setHp(c, table, member, Math.max(1, member.hp));
}

/** `how` is a sentence, less its full stop. */
export function removeFailure(c: Campaign, g: Group, table: Table, challenge: Challenge, how: Words): void {
  challenge.failures -= 1;
  const saved = challenge.failures === DYING_AT - 1;
  table.tell?.({
    kind: 'hazard',
    rule: 'challenge.relief',
    details: saved ? ['Nobody is dying now, and each has 1 HP.'] : [],
    to: 'all',
    weight: 'notable',
    text: say`${how}: ${challenge.failures ? `down to ${counted(challenge.failures, 'failure')}` : 'no failures are left'}.`,
  });
  if (saved) rally(c, g, table);
}
