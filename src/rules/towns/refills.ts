import type { Campaign } from '../campaign';
import { dieText, stepDie, stepsMissing } from '../food/survival-die';
import { packLimit } from '../packs/packs';
import { memberById, travellers } from '../party/members';
import type { Place } from '../travel/map-schema';
import { localPrice, type Offer } from './offer';

/** Survival Die steps and pack uses, for whoever has room for them, where the campaign plays with those. */
export function refillsForSale(c: Campaign, place: Place): Offer[] {
  const { food, packs, dieStepCp, packUseCp } = c.house;
  const steps = travellers(c).map((member): Offer => ({
    key: `die-step:${member.id}`,
    shelf: 'supplies',
    name: `Survival Die step for ${member.name}`,
    note: `Now ${dieText(member.survivalDie)}`,
    priceCp: localPrice(place, dieStepCp),
    most: stepsMissing(member),
    close: (buyer, count) => stepDie(memberById(buyer, member.id), count),
  }));
  const uses = travellers(c).map((member): Offer => ({
    key: `pack-use:${member.id}`,
    shelf: 'supplies',
    name: `Pack use for ${member.name}`,
    note: `Now ${member.packUses} of ${packLimit(member)}`,
    priceCp: localPrice(place, packUseCp),
    most: packLimit(member) - member.packUses,
    close(buyer, count) {
      memberById(buyer, member.id).packUses += count;
    },
  }));
  return [...(food === 'survival-die' ? steps : []), ...(packs ? uses : [])].filter(
    ({ most = 0 }) => most > 0,
  );
}
