import { capRestOwed } from '../../animals/fatigue';
import * as v from 'valibot';
import { animalMaxHp } from '../../animals/health';
import type { Campaign } from '../../state/campaign';
import { capHp } from '../../party/hit-points';
import { changeLines } from './changes';
import { HouseRules } from '../../state/house/schema';
import { refuse } from '../../basics/refusal';
import type { Table } from '../../state/table';
import { joined, say } from '../../basics/sentences';

/** The one way that house rules change. `news` heads the journal's entry, and `field` takes the blame for nonsense. */
export function adopt(
  c: Campaign,
  table: Table,
  wanted: unknown,
  { news, field = null }: { news?: string; field?: string | null } = {},
): void {
  const parsed = v.safeParse(HouseRules, wanted, { abortEarly: true });
  if (!parsed.success) refuse(parsed.issues[0].message, field);
  const lines = changeLines(c.house, parsed.output);
  if (parsed.output.encounters.often !== c.house.encounters.often) c.offerEncounters = false;
  const wasFatigue = c.house.animals.fatigue;
  c.house = parsed.output;
  if (c.house.animals.fatigue !== wasFatigue) for (const animal of c.animals) capRestOwed(c, animal);
  // The ladders differ on the HP maximum.
  for (const member of c.members) capHp(c, member);
  for (const animal of c.animals) animal.hp = Math.min(animal.hp, animalMaxHp(c, animal));
  if (!lines.length) return;
  if (news) table.tell?.({ kind: 'ruling', to: 'dm', text: news, details: lines });
  else table.tell?.({ kind: 'ruling', to: 'dm', text: say`House rule changed. ${joined(lines, '; ')}.` });
}
