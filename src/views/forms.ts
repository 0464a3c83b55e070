import * as v from 'valibot';
import { feedStoresOf } from '../rules/camp/provisions';
import { type Campaign, copyWithGroup } from '../rules/state/campaign';
import { itemText, soldByThePound } from '../rules/gear/items';
import { burdenOf } from '../rules/gear/load';
import { costOf, Outfit, outfit } from '../rules/towns/outfit';
import { USES, type Use, type Ware } from '../rules/state/gear';
import { ABILITY_NAMES, SKILL_IDS, SKILLS, type Ability, type Skill } from '../rules/basics/abilities';
import {
  EFFECT_FORMS,
  READY_MADE_BOONS,
  ROLL_TARGET_NAMES,
  type EffectForm,
  type ReadyMadeBoon,
} from '../rules/party/boon-kinds';
import { maxHpOf } from '../rules/party/hit-points';
import { ableMembers, memberById, everyoneWith } from '../rules/party/members';
import {
  CAUSES,
  Sheet,
  type Cause,
  type EffectKind,
  type Member,
  type RollTarget,
} from '../rules/state/party';
import { slotPools } from '../rules/party/slots';
import { clockText, HOUR } from '../rules/basics/calendar';
import { WEATHER_NAMES, type Weather } from '../rules/state/weather';
import { coinText, capitalised, duration, listed, pounds } from '../rules/basics/words';
import { itemViews } from './gear';
import { haltForm } from './halt';
import { exhaustionText } from './members';
import { optionsFrom, optionsOf, present, type Option } from './parts';
import { payersOf } from './town/screen';
import { billView } from './town/shop';
import { dayText } from '../rules/state/dates';
import { carriersOnTrip, belongingTo } from '../rules/party/roster';
import type { Group } from '../rules/state/group';
import { wareName } from '../rules/basics/amounts';
import { READY_MADE_SPELLS } from '../rules/party/spell-kinds';
import { best } from '../rules/basics/sums';

function memberSheet(
  c: Campaign,
  _: Group,
  id: string,
): {
  sheet: Sheet;
  landVehicles: Member['landVehicles'];
  abilities: Option<Ability>[];
  skills: Option<Skill>[];
} {
  return {
    sheet: v.parse(Sheet, memberById(c, id)),
    landVehicles: memberById(c, id).landVehicles,
    abilities: optionsFrom(ABILITY_NAMES),
    skills: SKILL_IDS.map((value) => ({ value, label: SKILLS[value].name })),
  };
}

export interface ConditionForm {
  member: Member;
  maxHp: number;
  slots: Member['slots'];
  effects: string;
  causes: Option<Cause>[];
  bearers: Option[];
}

function conditionForm(c: Campaign, g: Group, id: string): ConditionForm {
  const member = memberById(c, id);
  const bearers = optionsOf(ableMembers(c, g).filter((other) => other !== member));
  return {
    member,
    maxHp: maxHpOf(c, member),
    effects: exhaustionText(c, member),
    slots: slotPools(member),
    causes: CAUSES.map((value) => ({ value, label: capitalised(value) })),
    bearers,
  };
}

function fightForm(
  c: Campaign,
  g: Group,
): {
  members: Pick<Member, 'id' | 'name' | 'hp' | 'maxHp' | 'slots'>[];
  /** All that the party has with it, on its backs or its sleds. */
  items: Option[];
  holders: Option[];
} {
  const holders = [...everyoneWith(c, g), ...carriersOnTrip(c, g)];
  return {
    holders: optionsOf(holders),
    members: everyoneWith(c, g).map((member) => ({
      id: member.id,
      name: member.name,
      hp: member.hp,
      maxHp: maxHpOf(c, member),
      slots: slotPools(member),
    })),
    items: holders.flatMap(({ id, name }) =>
      itemViews(c, id).map((item) => ({ value: item.id, label: `${name}: ${item.title} ${item.countText}` })),
    ),
  };
}

export interface BoonForm {
  holders: Option[];
  readyMade: readonly ReadyMadeBoon[];
  effects: Record<EffectKind, EffectForm>;
  targets: Option<RollTarget>[];
  spells: typeof READY_MADE_SPELLS;
  usualCaster: string;
}

function boonForm(c: Campaign, g: Group): BoonForm {
  return {
    holders: optionsOf(belongingTo(c, g, c.members)),
    readyMade: READY_MADE_BOONS,
    spells: READY_MADE_SPELLS,
    usualCaster: best(belongingTo(c, g, c.members), (member) => slotPools(member).length)?.id ?? '',
    effects: EFFECT_FORMS,
    targets: optionsFrom(ROLL_TARGET_NAMES),
  };
}

function wares(c: Campaign): {
  catalogue: { ware: Ware; name: string; byWeight: boolean; summary: string }[];
  uses: Option<Use>[];
} {
  return {
    catalogue: c.house.catalogue.map((ware) => ({
      ware,
      name: wareName(ware),
      byWeight: soldByThePound(ware),
      summary: `${pounds(ware.pounds)}, ${coinText(ware.priceCp)}`,
    })),
    uses: optionsFrom(USES),
  };
}

export function outfitPreview(
  c: Campaign,
  g: Group,
  input: v.InferInput<typeof Outfit> & { pay: boolean; payer?: string },
): {
  lines: string[];
  total: string;
  payers: Option[];
  warnings: string[];
  counts: { food: boolean; wood: boolean };
} {
  const wanted = v.safeParse(Outfit, input);
  const [after, afterGroup] = copyWithGroup(c, g);
  const issued = wanted.success ? outfit(after, afterGroup, wanted.output) : new Map<Ware, number>();
  const overloaded = everyoneWith(after, afterGroup).filter(
    (member) => !member.seat && burdenOf(after, member).over,
  );
  return {
    lines: [...issued].map(([ware, count]) => itemText(ware, count)),
    total: `${pounds([...issued].reduce((all, [ware, count]) => all + ware.pounds * count, 0))} of gear, worth ${coinText(costOf(issued))}`,
    payers: payersOf(c, g),
    counts: { food: c.house.food === 'pounds', wood: c.house.countFirewood },
    warnings: present([
      overloaded.length > 0 && `This overloads ${listed(overloaded.map((member) => member.name))}.`,
      feedStoresOf(c, g).some(({ days }) => !days) &&
        'This leaves out the animals’ feed. Add that on Animals.',
      ...(input.pay ? billView(c, g, input.payer ?? 'purse', costOf(issued)).warnings : []),
    ]),
  };
}

export interface WeatherForm {
  now: number;
  aurora: boolean;
  kinds: Option<Weather>[];
  spells: { from: number; minutes: number; weather: Weather; when: string; source: string }[];
}

function weatherForm(c: Campaign): WeatherForm {
  const coming = c.sky.spells.filter((spell) => spell.to > c.now && spell.from < c.now + 48 * HOUR);
  return {
    now: c.now,
    aurora: c.sky.aurora,
    kinds: optionsFrom(WEATHER_NAMES),
    spells: coming.map(({ weather, face, to, ...spell }) => {
      const from = Math.max(spell.from, c.now);
      const when = from === c.now ? 'Now' : `${capitalised(dayText(c, from))}, ${clockText(from)}`;
      return {
        from,
        minutes: to - from,
        weather,
        when,
        source: `${duration(to - from)}, ${face === null ? 'set by you' : spell.afterBlizzard ? 'after the blizzard' : `rolled ${face}`}`,
      };
    }),
  };
}

export const formQueries = {
  boonForm,
  conditionForm,
  fightForm,
  haltForm,
  memberSheet,
  outfitPreview,
  wares,
  weatherForm,
};
