import * as v from 'valibot';
import type { Character, Doubt, Field, FoundStack } from '../../import/found';
import type { Campaign } from '../../rules/state/campaign';
import { purseText } from '../../rules/state/coins';
import { itemText } from '../../rules/gear/items';
import { USES } from '../../rules/state/gear';
import { ABILITIES, ABILITY_NAMES, SKILL_IDS, SKILLS } from '../../rules/basics/abilities';
import { Corrections, gearAfterPlay, sheetAfter, type Stack } from '../../rules/play/party/arrival';
import { effectWords } from '../../rules/party/boon-kinds';
import { lastingBoons } from '../../rules/party/boons';
import {
  boonsFromPlay,
  isPlainProtection,
  protectionFrom,
  type ColdProtection,
} from '../../rules/party/cold-protection';
import { memberById } from '../../rules/party/members';
import type { Member, Sheet } from '../../rules/state/party';
import { slotPools } from '../../rules/party/slots';
import { sum } from '../../rules/basics/sums';
import { capitalised, counted, listed, pounds, signed, someOf, feet } from '../../rules/basics/words';
import { present } from '../parts';
import { textOf } from '../../rules/basics/sentences';

export interface GearSummary {
  text: string;
  /** The first of the items, those that the rules use before the rest. */
  lines: { text: string; countsAs: string }[];
  more: number;
}

type Figure = Exclude<Field, 'name' | 'coldProtection'>;

/** What importing one character will do, for the DM to check and correct. */
export interface ImportPlan {
  figures: { key: Figure; label: string; value: number }[];
  coldProtection: ColdProtection;
  /** For an NPC, who comes in as a hireling. */
  wageCp: number | null;
  /** The fields that were assumed or are in doubt, and the reasons. */
  marked: Field[];
  doubts: string[];
  /** The rest of the sheet, in words. */
  facts: string[];
  /** For an update. */
  changes: string[];
  /** How the file has them hurt or tired: for an update, only where that is not how they are. */
  condition: string | null;
  /** Where the file's coins are not the member's. */
  coins: string | null;
  boons: { name: string; text: string }[];
  gear: GearSummary | null;
}

const LABELS: Record<Figure, string> = {
  level: 'Level',
  maxHp: 'Maximum HP',
  speedFeet: 'Speed',
  ...ABILITY_NAMES,
};
const FIGURES = Object.keys(LABELS) as Figure[];
const PROTECTIONS = { none: 'none', 'cold-resistance': 'resistance', 'cold-immunity': 'immunity' };
const RANKS = { 0: 'untrained', 0.5: 'half', 1: '', 2: 'expertise' };
const SHOWN_ITEMS = 100;

export function gearSummary(gear: readonly FoundStack[]): GearSummary {
  const used = (stack: Stack): number => Number(stack.ware.countsAs.length > 0);
  return {
    text: `${counted(gear.length, 'item')}, ${pounds(sum(gear, ({ ware, count }) => ware.pounds * count))}`,
    lines: gear
      .toSorted((one, other) => used(other) - used(one))
      .slice(0, SHOWN_ITEMS)
      .map(({ ware, count, either }) => ({
        text: itemText(ware, count),
        countsAs: either
          ? 'food, if ticked below'
          : listed(ware.countsAs.map((use) => USES[use].toLowerCase())),
      })),
    more: Math.max(0, gear.length - SHOWN_ITEMS),
  };
}

function figureIn(sheet: Character['sheet'], key: Figure): number | undefined {
  return key === 'level' || key === 'maxHp' || key === 'speedFeet' ? sheet[key] : sheet.scores[key];
}

function trainingText(trained: [string, Sheet['saves']['con']][]): string {
  const bonuses = new Set(trained.map(([, training]) => training?.bonus ?? 0));
  const [shared = 0] = bonuses.size === 1 ? bonuses : [];
  const lines = trained.flatMap(([name, training]) => {
    const [proficiency, bonus] = [training?.proficiency ?? 0, (training?.bonus ?? 0) - shared];
    const how = [RANKS[proficiency], bonus ? `${signed(bonus)} bonus` : ''].filter(Boolean).join(', ');
    return proficiency || bonus ? `${name}${how && ` (${how})`}` : [];
  });
  return present([...lines, shared !== 0 && `${signed(shared)} on all`]).join(', ') || 'none';
}

function factsOf(sheet: Sheet): [key: keyof Sheet, label: string, text: string][] {
  const armor = present([sheet.armor !== 'none' && `${sheet.armor} armor`, sheet.shield && 'shield']);
  return [
    [
      'hitDice',
      'Hit Dice',
      sheet.hitDice.map(({ total, sides }) => `${total}d${sides}`).join(' + ') || 'none',
    ],
    ['ac', 'AC', `${sheet.ac}${armor.length ? ` (${listed(armor)})` : ''}`],
    [
      'saves',
      'Saves',
      trainingText(ABILITIES.map((ability) => [ability.toUpperCase(), sheet.saves[ability]])),
    ],
    ['skills', 'Skills', trainingText(SKILL_IDS.map((skill) => [SKILLS[skill].name, sheet.skills[skill]]))],
    ['slots', 'Spell slots', sheet.slots.map(({ total }) => total).join(', ') || 'none'],
    [
      'pactSlots',
      'Pact slots',
      sheet.pactSlots ? `${sheet.pactSlots.total} of level ${sheet.pactSlots.level}` : 'none',
    ],
    ['spells', 'Travel spells', sheet.spells.map(({ name }) => name).join(', ') || 'none'],
    ['flyFeet', 'Fly speed', sheet.flyFeet ? feet(sheet.flyFeet) : 'none'],
    ['coins', 'Coins', purseText(sheet.coins)],
    ['bodyPounds', 'Body weight', pounds(sheet.bodyPounds)],
  ];
}

function changesTo(member: Member, sheet: Sheet, was: ColdProtection, now: ColdProtection): string[] {
  const before = factsOf(member);
  const texts = (['flaws', 'bonds', 'comfort', 'companion', 'notes'] as const).filter(
    (key) => member[key] !== sheet[key],
  );
  return present([
    member.name !== sheet.name && 'their name',
    ...FIGURES.map((key) => {
      const [old, next] = [figureIn(member, key), figureIn(sheet, key)];
      return old !== next && `${LABELS[key]} ${old} to ${next}`;
    }),
    was !== now && `Cold protection ${PROTECTIONS[was]} to ${PROTECTIONS[now]}`,
    ...factsOf(sheet).map(([, label, text], index) => before[index]?.[2] !== text && label),
    ...texts.map(capitalised),
  ]);
}

/** A new member needs a figure for everything, so whatever the file lacks is a guess to be owned up to. */
function guesses({ sheet: part, coldProtection }: Character, sheet: Sheet): Doubt[] {
  const missing = FIGURES.filter((key) => figureIn(part, key) === undefined);
  const others = factsOf(sheet).filter(
    ([key]) =>
      part[key] === undefined &&
      key !== 'pactSlots' &&
      key !== 'flyFeet' &&
      !(key === 'hitDice' && part.hitDie),
  );
  return present<Doubt>([
    ...missing.map((field) => ({
      field,
      text: `${LABELS[field]} ${figureIn(sheet, field)}${field === 'maxHp' ? ' (the average)' : ''}`,
    })),
    !coldProtection && { field: 'coldProtection', text: 'no cold protection' },
    ...others.map(([, label, text]) => ({
      field: null,
      text: text === 'none' ? `no ${label.toLowerCase()}` : `${label} ${text}`,
    })),
  ]);
}

function mismatches({ sheet: part, isNpc }: Character, sheet: Sheet): Doubt[] {
  const dice = sum(sheet.hitDice, (pool) => pool.total);
  const moved = (['level', 'con'] as const).some(
    (key) => (figureIn(part, key) ?? figureIn(sheet, key)) !== figureIn(sheet, key),
  );
  return present<Doubt>([
    !!part.maxHp &&
      moved && { field: 'maxHp', text: 'Maximum HP is still the file’s, from before your correction.' },
    !isNpc &&
      dice !== sheet.level && {
        field: null,
        text: `They have ${counted(dice, 'Hit Die', 'Hit Dice')} at level ${sheet.level}. Put that right with Edit, on Party.`,
      },
  ]);
}

function conditionText({ condition, stated, sheet: part }: Character, { maxHp }: Sheet): string | null {
  const { exhaustion, away, dead } = condition;
  const damage = part.maxHp || stated?.hp === undefined ? condition.damage : maxHp - stated.hp;
  const [dice, slots] = [
    part.hitDice,
    slotPools({ slots: part.slots ?? [], pactSlots: part.pactSlots ?? null }),
  ].map((pools = []) => sum<{ spent: number }>(pools, (pool) => pool.spent));
  const parts = present([
    dead ? 'dead' : damage > 0 && `${Math.max(0, maxHp - damage)} of ${maxHp} HP`,
    exhaustion.length > 0 && `exhaustion ${exhaustion.length}`,
    !!dice && `${counted(dice, 'Hit Die', 'Hit Dice')} spent`,
    !!slots && `${counted(slots, 'slot')} spent`,
    away && 'absent',
  ]);
  return listed(parts) || null;
}

function standingText({ stated = {} }: Character, member: Member): string | null {
  const { hp = member.hp, exhaustion = member.exhaustion } = stated;
  const levels = member.exhaustion.length;
  const parts = present([
    hp !== member.hp && `${hp} HP in place of ${member.hp}`,
    exhaustion.length !== levels && `exhaustion ${exhaustion.length} in place of ${levels}`,
  ]);
  return (!member.dead && listed(parts)) || null;
}

/** Where an update guesses, or keeps what play has done against the file's word. */
function keptFromPlay(
  c: Campaign,
  character: Character,
  member: Member,
  sheet: Sheet,
  protection: ColdProtection,
): Doubt[] {
  const { dead, away } = character.condition;
  const given = boonsFromPlay(c, member).find(
    (boon) => isPlainProtection(boon) && protectionFrom([boon]) !== protection,
  );
  return present<Doubt>([
    !character.sheet.maxHp &&
      sheet.maxHp !== member.maxHp && {
        field: 'maxHp',
        text: 'The file has no maximum HP, so it changes by the average.',
      },
    given && {
      field: null,
      text: `They keep their boon ${given.name}, which no file gave. It can be ended on Party.`,
    },
    ((dead && !member.dead) || (away && !member.away)) && {
      field: null,
      text: `The file has them ${dead ? 'dead' : 'absent'}. If they are, say so on Party.`,
    },
  ]);
}

export interface Asked {
  character: Character;
  member: string | null;
  /** As typed so far, so some may be empty or out of range. */
  corrections: Record<string, unknown>;
  coldProtection: ColdProtection | undefined;
  takeCoins: boolean;
}

export function importPlan(c: Campaign, asked: Asked): ImportPlan {
  const { character } = asked;
  const member = asked.member === null ? undefined : memberById(c, asked.member);
  const usable = Object.entries(asked.corrections).filter(([key, value]) =>
    v.is(Corrections, { [key]: value }),
  );
  const corrections = v.parse(Corrections, Object.fromEntries(usable));
  const part = { ...character.sheet, coins: asked.takeCoins ? character.sheet.coins : undefined };
  const sheet = sheetAfter({ sheet: part, corrections, condition: null }, member);
  const own = member ? lastingBoons(c, member) : [];
  const protection = protectionFrom(own.filter(isPlainProtection));
  const coldProtection = asked.coldProtection ?? character.coldProtection ?? protection;
  const { lacking: gear, handedOn } = member
    ? gearAfterPlay(c, member, character.gear)
    : { lacking: character.gear, handedOn: [] };
  const [theirs, files] = [member?.coins, character.sheet.coins].map((coins) => coins && purseText(coins));
  const stands = ({ field }: Doubt): boolean =>
    field === 'coldProtection' ? !asked.coldProtection : !field || !(field in corrections);
  const kept = member ? keptFromPlay(c, character, member, sheet, coldProtection) : [];
  const doubts = [...character.doubts, ...mismatches(character, sheet), ...kept].filter(stands);
  const assumed = member ? [] : guesses(character, sheet).filter(stands);
  return {
    figures: FIGURES.map((key) => ({ key, label: LABELS[key], value: figureIn(sheet, key) ?? 0 })),
    coldProtection,
    wageCp: sheet.wageCp,
    marked: [...doubts, ...assumed].flatMap(({ field }) => field ?? []),
    doubts: present([
      ...doubts.map(({ text }) => text),
      handedOn.length > 0 &&
        `Taken as handed on, and not added again: ${someOf(
          handedOn.map(({ ware }) => ware.name),
          8,
        )}.`,
      assumed.length > 0 && `Not known, so assumed: ${listed(assumed.map(({ text }) => text))}.`,
    ]),
    facts: factsOf(sheet).flatMap(([, label, text]) => (text === 'none' ? [] : `${label}: ${text}`)),
    changes: member
      ? changesTo(
          member,
          sheet,
          protection,
          coldProtection === 'none'
            ? protectionFrom(boonsFromPlay(c, member).filter(isPlainProtection))
            : coldProtection,
        )
      : [],
    condition: member ? standingText(character, member) : conditionText(character, sheet),
    coins: theirs && files && theirs !== files ? `${files} in place of ${theirs}` : null,
    boons: character.boons
      .filter(({ name }) => !own.some((boon) => boon.name === name))
      .map(({ name, effects }) => ({ name, text: listed(effects.map(effectWords).map(textOf)) })),
    gear: gear.length ? gearSummary(gear) : null,
  };
}
