import type { Campaign } from '../rules/state/campaign';
import { diceText } from '../rules/basics/dice/rolls';
import { ableMembers, modifierOf } from '../rules/party/members';
import type { Member } from '../rules/state/party';
import type { Story } from '../rules/state/rest';
import { storytime } from '../rules/rest/stories';
import { optionsOf, type Badge, type Option } from './parts';
import type { Group } from '../rules/state/group';

export interface StoryView {
  /** Null until a story is told. */
  teller: string | null;
  tellers: { id: string; name: string; heals: string }[];
  listeners: Option[];
}

export function storyView(c: Campaign, g: Group): StoryView | null {
  const time = storytime(c, g);
  const able = ableMembers(c, g);
  const listeners = able.filter(({ id }) => id !== time?.story?.teller && !time?.story?.bonded.includes(id));
  if (!time || able.length < 2 || !listeners.length) return null;
  const teller = c.members.find(({ id }) => id === time.story?.teller);
  if (time.story && !teller) return null;
  return {
    teller: teller?.name ?? null,
    tellers: able.map((member) => ({
      id: member.id,
      name: member.name,
      heals: diceText({ count: 1, sides: 6, bonus: modifierOf(member, 'cha') }),
    })),
    listeners: optionsOf(listeners),
  };
}

export function storyHealing(story: Story | null, member: Member): Badge | null {
  const hp = story?.healed[member.id];
  return hp ? { text: `+${hp} HP from the story`, tone: 'good' } : null;
}
