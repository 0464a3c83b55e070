import type { Campaign } from '../state/campaign';
import type { RollRecord } from '../basics/journal';
import type { Member } from '../state/party';
import { clockText, HOUR } from '../basics/calendar';
import { counted, listed } from '../basics/words';
import { sleepLeft, type Gains, type RestReport } from '../state/rest';
import type { Table } from '../state/table';
import { groupOf } from '../state/group';
import { say, type Words } from '../basics/sentences';
import { audienceFor } from '../party/members';

export function gainsText({ hp, con, hitDice, slots, exhaustionBefore, exhaustionAfter }: Gains): string[] {
  return [
    hp > 0 && `+${hp} HP`,
    con > 0 && `+${con} CON`,
    hitDice > 0 && counted(hitDice, 'Hit Die', 'Hit Dice'),
    slots > 0 && counted(slots, 'spell slot'),
    exhaustionAfter < exhaustionBefore && `exhaustion ${exhaustionBefore} to ${exhaustionAfter}`,
  ].filter((gain) => gain !== false);
}

/** Why a member gained less than they might have. */
export function shortfalls(gains: Gains): string[] {
  return [
    gains.hpWithheld > 0 && `Hunger takes ${gains.hungerShare}% off the healing: ${gains.hpWithheld} HP.`,
    gains.savedAgainstCold &&
      gains.exhaustionAfter > 0 &&
      'Saving against the cold meanwhile, they clear no exhaustion.',
  ].filter((reason) => reason !== false);
}

const TROUBLE = { 'no-wood': 'had no wood', untended: 'was untended', weather: 'was beaten by the wind' };

export function fireWords({ minutes, woodBurned, trouble }: RestReport['fire']): Words {
  if (trouble) return `The fire ${TROUBLE[trouble.kind]} from ${clockText(trouble.at)}.`;
  if (!minutes) return '';
  return woodBurned ? say`The fire held on ${{ pounds: woodBurned / HOUR }} of wood.` : 'The fire held.';
}

export function tellGains(
  c: Campaign,
  table: Table,
  member: Member,
  gains: Gains,
  rolls: RollRecord[] = [],
): void {
  const g = groupOf(c, member);
  if (!table.tell) return;
  const gained = gainsText(gains);
  const details = shortfalls(gains);
  if (!gained.length && !details.length && !rolls.length) return;
  const rule = g.rest?.kind === 'long' && sleepLeft(g.rest) <= 0 ? 'rest.long' : 'rest.short';
  const spent = rolls.length ? ` spends ${counted(rolls.length, 'Hit Die', 'Hit Dice')}` : ' rests';
  table.tell({
    kind: 'rest',
    rule,
    who: [member],
    rolls,
    details,
    to: audienceFor(member),
    text: say`${member}${spent}: ${listed(gained) || 'nothing regained'}.`,
  });
}
