import type { Character } from '../../import/found';
import type { Campaign } from '../../rules/state/campaign';
import { ABILITIES } from '../../rules/basics/abilities';
import type { Member } from '../../rules/state/party';
import { sum } from '../../rules/basics/sums';
import { plainWords } from '../../rules/basics/words';
import { holdersOf } from '../exports/holders';
import type { Option } from '../parts';

export function isCalled(member: Member, name: string): boolean {
  return member.name === name || (!!plainWords(name) && plainWords(member.name) === plainWords(name));
}

/** How far a sheet is from a member's. Scores change least in play, so they tell most. */
function distance({ sheet }: Character, member: Member): number {
  const off = (figure: number | undefined, theirs: number): number => Math.abs((figure ?? theirs) - theirs);
  return (
    (sheet.name === member.name ? 0 : 1000) +
    sum(ABILITIES, (ability) => 2 * off(sheet.scores[ability], member.scores[ability])) +
    off(sheet.level, member.level) +
    off(sheet.maxHp, member.maxHp) / 8
  );
}

/** The member whom each character updates. Among those of one name, the closest pairs are made first. */
export function membersUpdated(c: Campaign, characters: readonly Character[]): Map<Character, Member> {
  const pairs = characters
    .flatMap((character) =>
      c.members.flatMap((member) => (isCalled(member, character.sheet.name) ? { character, member } : [])),
    )
    .sort((one, other) => distance(one.character, one.member) - distance(other.character, other.member));
  const updated = new Map<Character, Member>();
  for (const { character, member } of pairs)
    if (!updated.has(character) && ![...updated.values()].includes(member)) updated.set(character, member);
  return updated;
}

/** Namesakes are told apart by number, as in a gear list, and by their figures. */
export function memberChoices(c: Campaign): Option[] {
  const holders = holdersOf(c);
  return c.members.map(({ id, name, level, maxHp }, index) => {
    const label = holders[index]?.label ?? name;
    const isOnly = c.members.filter((other) => isCalled(other, name)).length === 1;
    return { value: id, label: isOnly ? label : `${label}: level ${level}, ${maxHp} HP` };
  });
}
