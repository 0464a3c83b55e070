import type { Campaign } from '../campaign';
import type { MemberTest } from '../dice/checks';
import { chanceToPass } from '../dice/odds';
import type { Member } from '../party/schema';

/** Where a rule offers two rolls, a member makes the one that they are likelier to pass. */
export function betterOf(first: MemberTest, second: MemberTest): MemberTest {
  return chanceToPass(second, second.dc) > chanceToPass(first, first.dc) ? second : first;
}

/** On the trail the fallen are carried by whoever can. In an avalanche nobody is. */
export function unaided(c: Campaign, member: Member): Campaign {
  return { ...c, members: [member] };
}

/** The same, under one title, so that a panel of everyone's rolls has a heading. */
export function eitherOf(title: string, first: MemberTest, second: MemberTest): MemberTest {
  const better = betterOf(first, second);
  return { ...better, title, note: better.title };
}
