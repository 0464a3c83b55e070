import type { Campaign } from '../state/campaign';
import { dieText, stepDie, stepsMissing } from '../food/survival-die';
import { packLimit, memberById, travellers } from '../party/members';
import type { Place } from '../state/map';
import { localPrice, type Offer } from './offer';
import type { Group } from '../state/group';

/** Survival Die steps and pack uses, for whoever has room for them, where the campaign plays with those. */
export function refillsForSale(c: Campaign, g: Group, place: Place): Offer[] {
  const { food, packs, dieStepCp, packUseCp } = c.house;
  const steps = travellers(c, g).map((member): Offer => ({
    key: `die-step:${member.id}`,
    shelf: 'supplies',
    name: `Survival Die step for ${member.name}`,
    note: `Now ${dieText(member.survivalDie)}`,
    priceCp: localPrice(place, dieStepCp),
    most: stepsMissing(member),
    close: (buyer, _, count) => stepDie(memberById(buyer, member.id), count),
  }));
  const uses = travellers(c, g).map((member): Offer => ({
    key: `pack-use:${member.id}`,
    shelf: 'supplies',
    name: `Pack use for ${member.name}`,
    note: `Now ${member.packUses} of ${packLimit(member)}`,
    priceCp: localPrice(place, packUseCp),
    most: packLimit(member) - member.packUses,
    close(buyer, _, count) {
      memberById(buyer, member.id).packUses += count;
    },
  }));
  return [...(food === 'survival-die' ? steps : []), ...(packs ? uses : [])].filter(
    ({ most = 0 }) => most > 0,
  );
}
