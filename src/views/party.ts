import type { Campaign } from '../rules/state/campaign';
import { saveModifiers, skillModifiers } from '../rules/checks/checks';
import { bonusOf } from '../rules/basics/dice/results';
import type { Modifiers } from '../rules/basics/dice/rolls';
import { armorOf } from '../rules/gear/armor';
import { burdenOf } from '../rules/gear/load';
import { holds } from '../rules/gear/stock';
import { effectWords } from '../rules/party/boon-kinds';
import { everyoneWith, travellers } from '../rules/party/members';
import type { Boon, Member, Spell } from '../rules/state/party';
import { sum } from '../rules/basics/sums';
import { clockText } from '../rules/basics/calendar';
import { speedOf } from '../rules/travel/stride';
import { capitalised, counted, listed, signed } from '../rules/basics/words';
import { loadWhy, memberRow, type MemberRow } from './members';
import { present, why, type Why } from './parts';
import { dayText } from '../rules/state/dates';
import { animalsOnTrip, belongingTo } from '../rules/party/roster';
import type { Group } from '../rules/state/group';
import { hireView, type HireView } from './hirelings';
import { presentConditions } from './conditions';
import { textOf } from '../rules/basics/sentences';
import { unitSymbol, bareFigure, measured } from '../rules/basics/amounts';
import { inTown, placeHere } from '../rules/map/whereabouts';
import { spellSummary } from './spell-words';
import { modifierLines } from './odds';

export interface BoonView {
  id: string;
  name: string;
  text: string;
}

interface Figure {
  label: string;
  value: string;
  why: Why;
}

export interface PartyView {
  members: (MemberRow & {
    summary: string;
    away: boolean;
    dead: boolean;
    hire: HireView | null;
    staysIn: string | null;
    figures: Figure[];
    boons: BoonView[];
    spells: { spell: Spell; text: string }[];
  })[];
  boons: BoonView[];
  canSplit: boolean;
  /** What there is to do before the first journey. Null once the party has a course or has rested. */
  firstSteps: { undressed: string | null; animals: string | null } | null;
}

function firstSteps(c: Campaign, g: Group): PartyView['firstSteps'] {
  const party = everyoneWith(c, g);
  if (!party.length || g.journey || g.lastRest) return null;
  const undressed = party.filter((member) => !holds(c, member, 'warm-clothing')).length;
  const animals = animalsOnTrip(c, g).length;
  return {
    undressed: undressed ? `${undressed} without warm clothing` : null,
    animals: animals ? counted(animals, 'animal') : null,
  };
}

function boonView(c: Campaign, { id, name, effects, endsAt }: Boon): BoonView {
  const until = endsAt === null ? '' : `, until ${clockText(endsAt)} ${dayText(c, endsAt)}`;
  return { id, name, text: `${capitalised(listed(effects.map(effectWords).map(textOf)))}${until}` };
}

function figuresOf(c: Campaign, member: Member): Figure[] {
  const roll = (label: string, modifiers: Modifiers): Figure => ({
    label,
    value: signed(bonusOf(modifiers)),
    why: why('dice.checks', `${member.name}: ${label}`, ...modifierLines(modifiers)),
  });
  const { feet, reasons } = speedOf(c, member);
  const { pounds, capacity } = burdenOf(c, member);
  return [
    roll('CON save', saveModifiers(c, member, 'con')),
    roll('Survival', skillModifiers(c, member, 'survival')),
    {
      label: 'Speed',
      value: measured('feet', feet),
      why: why(
        'travel.speed',
        `${member.name} walks ${measured('feet', feet)}`,
        `Usually ${measured('feet', member.speedFeet)}.`,
        reasons.length > 0 && `Slowed by: ${listed(reasons)}.`,
      ),
    },
    {
      label: `Load, ${unitSymbol('pounds')}`,
      value: [pounds, capacity].map((load) => bareFigure('pounds', Math.round(load))).join('/'),
      why: loadWhy(c, member),
    },
  ];
}

function summaryOf(c: Campaign, member: Member): string {
  const left = (pools: { total: number; spent: number }[]): string =>
    `${sum(pools, (pool) => pool.total - pool.spent)}/${sum(pools, (pool) => pool.total)}`;
  return present([
    `Level ${member.level}`,
    `AC ${armorOf(c, member).ac}`,
    member.flyFeet > 0 && `Flies ${measured('feet', member.flyFeet)}`,
    `Hit Dice ${left(member.hitDice)}`,
    member.slots.some((slot) => slot.total) && `Slots ${left(member.slots)}`,
    member.pactSlots && `Pact slots ${left([member.pactSlots])}`,
  ]).join(' · ');
}

export function partyView(c: Campaign, g: Group): PartyView {
  const conditions = presentConditions(c, g);
  const boonsHeldBy = (holder: string | null): BoonView[] =>
    c.boons.filter((boon) => boon.holder === holder).map((boon) => boonView(c, boon));
  const canSplit = travellers(c, g).length > 1;
  const town = canSplit && inTown(c, g) ? placeHere(c, g) : undefined;
  const own = belongingTo(c, g, c.members);
  // Another group's dead can be taken up by whoever comes to them.
  const shown = c.members.filter((one) => own.includes(one) || (one.liesAt !== null && one.liesAt === g.at));
  return {
    canSplit,
    members: shown.map((member) => ({
      ...memberRow(c, member, conditions),
      summary: summaryOf(c, member),
      away: member.away,
      dead: member.dead,
      hire: hireView(member),
      staysIn: town && !member.away && !member.dead ? town.name : null,
      figures: figuresOf(c, member),
      boons: boonsHeldBy(member.id),
      spells: member.spells.map((spell) => ({ spell, text: spellSummary(spell) })),
    })),
    boons: boonsHeldBy(null),
    firstSteps: firstSteps(c, g),
  };
}
