import * as v from 'valibot';
import type { Character, Doubt, Field } from '../../import/found';
import type { Campaign } from '../../rules/state/campaign';
import { purseText } from '../../rules/state/coins';
import { Corrections, gearAfterPlay, sheetAfter } from '../../rules/play/party/arrival';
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
import { sum } from '../../rules/basics/sums';
import { counted, listed, someOf } from '../../rules/basics/words';
import { present } from '../parts';
import { textOf } from '../../rules/basics/sentences';
import { type GearSummary, gearSummary } from './gear-summary';
import {
  type Figure,
  LABELS,
  FIGURES,
  figureIn,
  factsOf,
  changesTo,
  conditionText,
  standingText,
} from './sheet-words';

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
