import type { HouseRules } from '../../state/house/schema';

/** What the edition decides that no setting shows, by name. A house rule that speaks makes both editions read alike. */
export function editionTerms({ edition, rests, food, hunger }: HouseRules): Record<string, string> {
  const is2024 = edition === '2024';
  return {
    Edition: edition,
    'A Hit Die heals at least': is2024 ? '1' : '0',
    'Hit Dice back from a long rest': is2024 || rests.limits ? 'all' : 'half',
    'Long rests': is2024 ? '16 hours apart' : 'one in 24 hours',
    'Each interruption adds to a long rest': is2024 ? 'an hour' : 'nothing',
    'Hunger exhausts':
      is2024 && food === 'pounds' && hunger === 'srd'
        ? 'on the fifth day without food, or on a failed save after too little'
        : 'once a member’s days of grace are past',
  };
}
