import type { Campaign } from '../rules/state/campaign';
import { isStormLashed, warmthApplies, warmthTerms, type WarmthTerm } from '../rules/cold/warmth';
import { dieText, rollsLeft, stepsDownOn } from '../rules/food/survival-die';
import type { Ware } from '../rules/state/gear';
import { COMPONENTS_GP_A_USE, packPounds, pooled } from '../rules/gear/packs';
import { countersOf, mostOf, type Counters } from '../rules/play/party/counter-commands';
import { memberById, everyoneWith } from '../rules/party/members';
import { SURVIVAL_DICE, type Member } from '../rules/state/party';
import { sum } from '../rules/basics/sums';
import { coinText, capitalised, counted, names, pounds, signed } from '../rules/basics/words';
import { present, type Option } from './parts';
import type { Conditions, Spot } from '../rules/state/conditions';
import { usesWarmth } from '../rules/state/house/models';
import type { Group } from '../rules/state/group';
import { presentConditions, conditionsFor } from './conditions';
import { wareName } from '../rules/basics/amounts';

/** What the campaign's models keep for a member; null where a model is off. */
export interface CounterRow {
  warmth: { points: number; most: number; trend: string } | null;
  die: number | null;
  pack: number | null;
  rests: { long: number; short: number } | null;
}

export interface WarmthSum {
  terms: WarmthTerm[];
  text: string;
  total: string;
  falling: boolean;
}

export function changeText(points: number): string {
  return points ? signed(points) : '0';
}

export function warmthSum(c: Campaign, spot: Spot, conditions: Conditions): WarmthSum {
  const terms = warmthApplies(c, conditions.activity) ? warmthTerms(c, spot, conditions) : [];
  const storm = terms.length > 0 && isStormLashed(c, spot, conditions);
  const total = sum(terms, (term) => term.value);
  return {
    terms,
    text: terms.map(({ label, value }) => `${signed(value)} ${label}`).join(' '),
    total: `${changeText(total)}${storm ? '−1d4' : ''}`,
    falling: total < 0 || storm,
  };
}

export function counterRow(c: Campaign, member: Member, conditions: Conditions): CounterRow {
  const now = countersOf(c, member);
  const spot = conditions.spots.find((one) => one.member === member);
  const change = spot && usesWarmth(c) && spot.shelter !== 'town' ? warmthSum(c, spot, conditions).total : '';
  return {
    warmth: usesWarmth(c)
      ? { points: Math.ceil(now.warmth), most: mostOf(c, member).warmth, trend: change && `${change}/h` }
      : null,
    die: c.house.food === 'survival-die' ? now.survivalDie : null,
    pack: c.house.packs ? now.packUses : null,
    rests: c.house.rests.limits ? { long: now.longRests, short: now.shortRests } : null,
  };
}

export interface CountersForm {
  name: string;
  now: Counters;
  most: ReturnType<typeof mostOf>;
  /** What each model that is on has to say of them. */
  notes: {
    warmth: string | null;
    die: string | null;
    rests: string | null;
    pack: string | null;
    comfort: boolean;
  };
  dice: Option<Member['survivalDie']>[];
}

function countersForm(c: Campaign, g: Group, id: string): CountersForm {
  const member = memberById(c, id);
  const conditions = conditionsFor(c, member, presentConditions(c, g));
  const spot = conditions.spots.find((one) => one.member === member);
  const change = spot && warmthSum(c, spot, conditions);
  const now = countersOf(c, member);
  return {
    name: member.name,
    now: { ...now, warmth: Math.round(now.warmth * 100) / 100 },
    most: mostOf(c, member),
    notes: {
      warmth: usesWarmth(c)
        ? change?.text
          ? `Each hour: ${change.text} = ${change.total}.`
          : 'It is not changing just now.'
        : null,
      die:
        c.house.food === 'survival-die'
          ? `It steps down on ${stepsDownOn(member)} or less, and should last ${counted(rollsLeft(member), 'more roll')}.`
          : null,
      rests: c.house.rests.limits ? 'A town or haven refills both.' : null,
      pack: c.house.packs ? `It weighs ${pounds(packPounds(c, member))}.` : null,
      comfort: c.house.rests.comfort,
    },
    dice: SURVIVAL_DICE.map((value) => ({
      value,
      label: value ? dieText(value) : capitalised(dieText(value)),
    })),
  };
}

export interface PackForm {
  title: string;
  /** `cost` is null where the packs hold too little. */
  items: { name: string; label: string; cost: string | null }[];
  oneUse: string | null;
  componentsGp: number;
  componentsAUse: number;
  cheapWares: { label: string; ware: Ware }[];
  spells: readonly string[];
}

function packForm(c: Campaign, g: Group, id: string): PackForm {
  const member = memberById(c, id);
  function costOf(uses: number): string | null {
    const helpers = pooled(c, member, uses);
    const others = [...(helpers?.keys() ?? [])].filter((payer) => payer !== member);
    return (
      helpers && present([counted(uses, 'use'), others.length > 0 && `with ${names(others)}`]).join(', ')
    );
  }
  return {
    title: `${member.name}’s pack: ${counted(member.packUses, 'use')}`,
    items: c.house.packItems.map(({ name, uses }) => ({
      name,
      label: wareName({ name }),
      cost: costOf(uses),
    })),
    oneUse: costOf(1),
    componentsGp: g.componentsGp,
    componentsAUse: COMPONENTS_GP_A_USE,
    cheapWares: c.house.catalogue
      .filter(
        (ware) =>
          ware.priceCp <= COMPONENTS_GP_A_USE * 100 &&
          !c.house.packItems.some((item) => item.ware.name === ware.name),
      )
      .map((ware) => ({ ware, label: `${wareName(ware)}, ${coinText(ware.priceCp)}` })),
    spells: c.house.packSpells,
  };
}

function survivalRollForm(c: Campaign, g: Group): Option[] {
  return everyoneWith(c, g)
    .filter((member) => member.survivalDie)
    .map(({ id, name, survivalDie }) => ({ value: id, label: `${name} (${dieText(survivalDie)})` }));
}

export const counterQueries = { countersForm, packForm, survivalRollForm };
