import { type Words, say } from '../../../basics/sentences';
import type { Campaign } from '../../../state/campaign';
import type { Member } from '../../../state/party';
import { listed } from '../../../basics/words';
import { endScene } from '../../../hazards/scene';
import { beastsInPath } from '../../../hazards/avalanche/beasts';
import type { Rescue, Slide } from '../../../state/hazards/avalanche';
import type { Table } from '../../../state/table';
import { spend, spendRounds } from '../spend';
import { membersOf } from '../../../party/roster';
import { type Group, partyWord } from '../../../state/group';

type Avalanche = Slide | Rescue;

export function tollOf({ tolls }: Avalanche, member: Member): Avalanche['tolls'][string] {
  return (tolls[member.id] ??= { carriedFeet: 0, damage: 0, fate: '' });
}

function tollText(member: Member, { carriedFeet, damage, fate }: Avalanche['tolls'][string]): Words {
  const level = member.exhaustion.length;
  const parts = [
    carriedFeet > 0 && say`was carried ${{ feet: carriedFeet }}`,
    damage > 0 && `took ${damage} damage`,
    fate || 'was caught',
    member.dead ? 'is dead' : level > 0 && `is at exhaustion ${level}`,
  ];
  return say`${member} ${parts.filter((part) => part !== false)}.`;
}

export function endAvalanche(
  c: Campaign,
  g: Group,
  table: Table,
  scene: Avalanche,
  title = 'The avalanche is over.',
): void {
  if (scene.kind === 'rescue' && scene.seconds % 60) spend(c, g, table, 1);
  const lines = membersOf(c, g).flatMap((member) => {
    const toll = scene.tolls[member.id];
    return toll ? [tollText(member, toll)] : [];
  });
  if (!lines.length) lines.push('Nobody was caught.');
  const swept = scene.kind === 'rescue' ? scene.swept : scene.round ? beastsInPath(c, g, scene) : [];
  if (swept.length) lines.push(`In its path, for the DM to rule on: ${listed(swept)}.`);
  const unnoticed = scene.kind === 'slide' && !scene.round && !scene.spotted;
  endScene(
    c,
    g,
    table,
    scene.kind === 'slide' ? 'avalanche.slide' : 'avalanche.rescue',
    title,
    lines,
    unnoticed ? 'dm' : 'all',
  );
  if (g.hazards.ending && swept.length) g.hazards.ending.beastsSwept = true;
}

/** The dead under the snow are left out of the trip, or the party would be carrying them. */
export function leaveTheDead(c: Campaign, g: Group, rescue: Rescue): void {
  for (const member of membersOf(c, g)) {
    if (!rescue.victims.some((victim) => victim.member === member.id)) continue;
    tollOf(rescue, member).fate = member.dead ? 'was left under the snow' : 'was freed by the DM’s word';
    member.away ||= member.dead;
    if (member.away) member.seat = null;
  }
}

export function callOffAvalanche(c: Campaign, g: Group, table: Table, scene: Avalanche): void {
  if (scene.kind === 'rescue') leaveTheDead(c, g, scene);
  else spendRounds(c, g, table, scene.round);
  const held = scene.kind === 'slide' && !scene.round;
  endAvalanche(
    c,
    g,
    table,
    scene,
    held ? `The ${partyWord(c, g)} leaves the slope behind.` : 'The avalanche is called off.',
  );
}
