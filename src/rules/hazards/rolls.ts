import type { Campaign } from '../state/campaign';
import type { MemberTest } from '../checks/checks';
import { chanceToPass } from '../basics/dice/odds';
import type { Member } from '../state/party';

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
