import { LIMITS } from '../rules/basics/fields';
import type { Ware } from '../rules/state/gear';
import { isCharacter, readCharacter } from './beyond/character';
import type { Found } from './found';
import { isActor, readFoundry } from './foundry/read';
import { at, listAt, parseJson } from './json';
import { Outfitter } from './wares';
import { refuse } from '../rules/basics/refusal';
import { thousands } from '../rules/basics/words';

/** Where sites, proxies and macros put the character. */
const WRAPPERS = ['actor', 'data', 'character', 'ddb.character', 'data.character', 'ddb'];

function whyUnknown(data: unknown): string {
  if (at(data, 'app') === 'coldtrail') return 'It is a Coldtrail backup. Restore it from Campaigns.';
  if (at(data, 'success') === false)
    return 'It is an error from D&D Beyond, not a character. Make the character public, and save it again.';
  return 'It is JSON, but neither a Foundry VTT dnd5e actor nor a D&D Beyond character.';
}

export function readJson(text: string, catalogue: readonly Ware[]): Found {
  const data = parseJson(text);
  const entries: unknown[] = Array.isArray(data) ? data : [data];
  if (entries.length > LIMITS.members)
    refuse(`It lists ${entries.length} things, and a party is ${LIMITS.members} at most.`);
  const documents = entries.map(
    (entry) =>
      [entry, ...WRAPPERS.map((path) => at(entry, path))].find((one) => isActor(one) || isCharacter(one)) ??
      refuse(whyUnknown(entry)),
  );
  if (!documents.length) refuse(whyUnknown(data));
  if (
    documents.some((one) =>
      ['items', 'inventory', 'effects'].some((list) => listAt(one, list).length > LIMITS.items),
    )
  )
    refuse(`It has more than the ${thousands(LIMITS.items)} items that a campaign holds.`);
  const parts = documents.map((one) =>
    (isActor(one) ? readFoundry : readCharacter)(one, new Outfitter(catalogue)),
  );
  return {
    format: documents.some(isActor) ? 'Foundry VTT' : 'D&D Beyond',
    characters: parts.flatMap(({ characters = [] }) => characters),
    gear: parts.flatMap(({ gear = [] }) => gear),
    carriers: parts.flatMap(({ carriers = [] }) => carriers),
    purses: parts.flatMap(({ purses = [] }) => purses),
    notes: parts.flatMap(({ notes = [] }) => notes),
  };
}
