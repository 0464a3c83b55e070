import * as v from 'valibot';
import { carriers, isCrowded, isStraining } from '../../rules/animals/carriers';
import { isAnimal } from '../../rules/state/animals';
import { type Campaign, copyWithGroup } from '../../rules/state/campaign';
import { burdenOf } from '../../rules/gear/load';
import { importCommands } from '../../rules/play/party/import-commands';
import { travellers } from '../../rules/party/members';
import { feet } from '../../rules/basics/words';
import { Rehearsal } from '../../rules/play/rehearsal';
import { present } from '../parts';
import { Refusal } from '../../rules/basics/refusal';
import type { Group } from '../../rules/state/group';
import { measured } from '../../rules/basics/amounts';

function overloads(c: Campaign, g: Group): string[] {
  const ofMembers = travellers(c, g).map((member) => {
    const { over, pounds: load, capacity } = burdenOf(c, member);
    return (
      over &&
      !member.seat &&
      `${member.name} will carry ${measured('pounds', [Math.round(load), capacity])}, and walk at ${feet(5)} until some is handed on.`
    );
  });
  const ofCarriers = carriers(c, g).map((carrier) => {
    const { of, pulling, pounds: load, limit } = carrier;
    if (!isAnimal(of) && !pulling.length)
      return `Nothing pulls ${of.name}. The party cannot move until it has a team, or is left behind.`;
    if (isStraining(carrier))
      return `${of.name} will carry ${measured('pounds', [Math.round(load), limit])}.`;
    return isCrowded(carrier) && `${of.name} has no room for all of its load.`;
  });
  return present([...ofMembers, ...ofCarriers]);
}

/** Who an import would leave with more than they can carry. One that would be refused says why when it is sent. */
export function importLoads(c: Campaign, g: Group, command: unknown): string[] {
  const { input, run } = importCommands.importParty;
  const parsed = v.safeParse(input, command);
  if (!parsed.success) return [];
  const [after, afterGroup] = copyWithGroup(c, g);
  try {
    run(after, afterGroup, new Rehearsal(), parsed.output);
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
  const before = overloads(c, g);
  return overloads(after, afterGroup).filter((warning) => !before.includes(warning));
}
