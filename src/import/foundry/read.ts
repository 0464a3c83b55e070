import * as v from 'valibot';
import { worthOf } from '../../rules/state/coins';
import { Coins } from '../../rules/state/gear';
import { counted } from '../../rules/basics/words';
import { carrierNamed, isCarrierName, unpack } from '../carriers';
import { coinsIn, quoted, type Found } from '../found';
import { at, listAt, textAt } from '../json';
import type { Outfitter } from '../wares';
import { readActor } from './actor';
import { Figures } from './figures';
import { fieldsOf, isEquipped, listingsOf, pursesOf } from './items';
import { refuse } from '../../rules/basics/refusal';
import { isRecord } from '../../text/json';

export function isActor(value: unknown): boolean {
  const has = (key: string): boolean => isRecord(at(fieldsOf(value), key));
  return ['group', 'vehicle'].includes(textAt(value, 'type'))
    ? isRecord(fieldsOf(value))
    : has('abilities') && has('attributes');
}

/** The coins of an actor that is nobody in particular are the party's. */
function partyCoins(actor: unknown): Found['purses'] {
  const coins = coinsIn(pursesOf(actor));
  if (!v.is(Coins, coins)) refuse('Its coins are not whole numbers from 0 up.');
  return worthOf(coins) ? [{ name: textAt(actor, 'name'), coins }] : [];
}

/** A group names its members by id alone. */
function notesOn(actor: unknown): string[] {
  const members = listAt(fieldsOf(actor), 'members').length;
  return members
    ? [`A group’s file does not hold its ${counted(members, 'member')}. Export each of them too.`]
    : [];
}

export function readFoundry(actor: unknown, outfitter: Outfitter): Partial<Found> {
  const [name, type] = [textAt(actor, 'name'), textAt(actor, 'type') || 'character'];
  if (!['character', 'npc', 'group', 'vehicle'].includes(type))
    refuse(`It is a Foundry actor of type ${quoted(type)}, not a character, a group or a vehicle.`);
  const system = textAt(actor, '_stats.systemId') || textAt(actor, 'flags.exportSource.system') || 'dnd5e';
  if (system !== 'dnd5e') refuse('It is a Foundry actor, but not of the dnd5e system.');

  const figures = new Figures(actor);
  const isCarrier = type === 'vehicle' || (type === 'npc' && isCarrierName(name));
  const character = isCarrier || type === 'group' ? undefined : readActor(actor, figures);
  // A beast's hooves and a ship's ballistas are items too, and no part of its load.
  const items = figures.items.filter((item) => !(isCarrier && item.type === 'weapon' && isEquipped(item)));
  const { gear, carriers } = unpack(listingsOf(items), outfitter, figures.doubts);
  if (character)
    return {
      characters: [{ ...character, gear }],
      carriers: carriers.map((one) => ({ ...one, owner: character.sheet.name })),
    };
  const shared = { purses: partyCoins(actor), notes: [...notesOn(actor), ...outfitter.notes()] };
  return isCarrier
    ? { ...shared, carriers: [{ ...carrierNamed(name), gear }, ...carriers] }
    : { ...shared, carriers, gear: gear.map((stack) => ({ ...stack, owner: 'The party' })) };
}
