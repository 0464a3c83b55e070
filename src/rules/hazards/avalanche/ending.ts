import type { Campaign } from '../../campaign';
import type { Table } from '../../dice/table';
import type { Member } from '../../party/schema';
import { detach } from '../../travel/search';
import { feet, listed } from '../../words';
import { endScene, spend, spendRounds } from '../scene';
import { beastsInPath } from './beasts';
import type { Rescue, Slide } from './schema';

type Avalanche = Slide | Rescue;

export function tollOf({ tolls }: Avalanche, member: Member): Avalanche['tolls'][string] {
  return (tolls[member.id] ??= { carriedFeet: 0, damage: 0, fate: '' });
}

function tollText(member: Member, { carriedFeet, damage, fate }: Avalanche['tolls'][string]): string {
  const level = member.exhaustion.length;
  const parts = [
    carriedFeet > 0 && `was carried ${feet(carriedFeet)}`,
    damage > 0 && `took ${damage} damage`,
    fate || 'was caught',
    member.dead ? 'is dead' : level > 0 && `is at exhaustion ${level}`,
  ];
  return `${member.name} ${listed(parts.filter((part) => part !== false))}.`;
}

export function endAvalanche(
  c: Campaign,
  table: Table,
  scene: Avalanche,
  title = 'The avalanche is over.',
): void {
  if (scene.kind === 'rescue' && scene.seconds % 60) spend(c, table, 1);
  const lines = c.members.flatMap((member) => {
    const toll = scene.tolls[member.id];
    return toll ? [tollText(member, toll)] : [];
  });
  if (!lines.length) lines.push('Nobody was caught.');
  const swept = scene.kind === 'rescue' ? scene.swept : scene.round ? beastsInPath(c, scene) : [];
  if (swept.length) lines.push(`In its path, for the DM to rule on: ${listed(swept)}.`);
  const unnoticed = scene.kind === 'slide' && !scene.round && !scene.spotted;
  endScene(
    c,
    table,
    scene.kind === 'slide' ? 'avalanche.slide' : 'avalanche.rescue',
    title,
    lines,
    unnoticed,
  );
  if (c.hazards.ending && swept.length) c.hazards.ending.beastsSwept = true;
}

/** The dead under the snow are left out of the trip, or the party would be carrying them. */
export function leaveTheDead(c: Campaign, rescue: Rescue): void {
  for (const member of c.members) {
    if (!rescue.victims.some((victim) => victim.member === member.id)) continue;
    tollOf(rescue, member).fate = member.dead ? 'was left under the snow' : 'was freed by the DM’s word';
    member.away ||= member.dead;
    if (member.away) detach(c, member);
  }
}

export function callOffAvalanche(c: Campaign, table: Table, scene: Avalanche): void {
  if (scene.kind === 'rescue') leaveTheDead(c, scene);
  else spendRounds(c, table, scene.round);
  const held = scene.kind === 'slide' && !scene.round;
  endAvalanche(c, table, scene, held ? 'The party leaves the slope behind.' : 'The avalanche is called off.');
}
