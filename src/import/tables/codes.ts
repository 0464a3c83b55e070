import { decodeHTML } from 'entities/decode';
import { capitalised } from '../../rules/basics/words';

const INLINE = /\[\[(.{1,300}?)\]\](?!\])(?:\{([^{}]{0,300})\})?/g;
const LINK = /[@&](\w{2,30})\[([^[\]]{1,300})\](?:\{([^{}]{0,300})\})?/g;
const DICE = /\d*d(?:\d+|%)/i;

const ABILITIES = ['strength', 'dexterity', 'constitution', 'intelligence', 'wisdom', 'charisma'];

/** "constitution dc=15" and "ability=con 15" both give "DC 15 Constitution". */
function checkText(settings: string): string {
  const parts = settings
    .replace(/\bformat=\w+|\w+=/g, '')
    .split(/\s+/)
    .filter(Boolean);
  const dc = parts.find((part) => /^\d+$/.test(part));
  const names = parts
    .filter((part) => /^\p{L}/u.test(part))
    .map((part) => capitalised(ABILITIES.find((ability) => ability.slice(0, 3) === part) ?? part));
  return [dc && `DC ${dc}`, ...names].filter(Boolean).join(' ');
}

function rollText(formula: string): string {
  return formula
    .replace(/#.*|\b(?:average|format|extended)(?:=\w+)?|\w+=/g, '')
    .replace(/\[([^[\]]*)\]/g, ' $1')
    .replace(/\btemp\b/, 'temporary hit points')
    .replace(/^\s*\((.*)\)\s*$/, '$1')
    .replace(/ ?\* ?/g, ' × ')
    .replace(/\s+/g, ' ')
    .trim();
}

function inlineText(code: string, label = ''): string {
  const [, command = '', rest = ''] = /^\s*(?:\/(\w+))?\s*([^]*)$/.exec(code) ?? [];
  if (/^(save|check|skill|tool|concentration)$/.test(command)) return label || checkText(rest);
  // Without a command or dice it is a wiki link, such as Obsidian's.
  if (!command && !new RegExp(`^[\\s(]*(?:${DICE.source}|\\d+\\s*[-+*])`, 'i').test(rest))
    return label || (rest.split(/\\?\|/).at(-1) ?? '').replace(/#?\^.*|^#/, '').replace(/#/g, ': ');
  const roll = rollText(rest);
  if (!label || DICE.test(label) || !DICE.test(roll)) return label || roll;
  return `${label} (${roll})`;
}

function linkText(kind: string, target: string, label?: string): string {
  if (label) return label;
  const name = target.replace(/^\w+=|\s\w+=.*/g, '');
  // All that is left of an unlabelled link is an id, which would mean nothing to a DM.
  return /^(uuid|compendium|embed)$/i.test(kind)
    ? name.replace(/^(?:[\w-]+\.)+/, '').replace(/^\w{16}\b.*/, '(a link)')
    : name;
}

/** Foundry's inline rolls and links, and wiki links, as plain words with their dice. */
export function withoutCodes(text: string): string {
  return text
    .replace(INLINE, (_, code: string, label?: string) => inlineText(code, label))
    .replace(LINK, (_, kind: string, target: string, label?: string) => linkText(kind, target, label));
}

/** The name of the first roll table that a link in the text points at. */
export function tableLinkedIn(text: string): string | undefined {
  const link = [...text.matchAll(LINK)].find(([code]) => /^@(RollTable|\w+\[[^\]]*\bRollTable\.)/.test(code));
  return link && linkText(link[1] ?? '', link[2] ?? '', link[3]);
}

const UNSEEN = /<(script|style)\b[^<>]{0,500}>[^<]*<\/\1>|<!--[^<>]*-->/gi;
const BREAKS = /<\/?(?:p|div|br|hr|li|ul|ol|tr|table|h[1-6]|blockquote|section)\b[^<>]*>/gi;
const TAGS =
  /<\/?(?:a|b|i|u|s|em|strong|span|font|img|sup|sub|code|pre|small|mark|t[dh]|tbody|thead)(?:\s[^<>]*|\/)?>/gi;

/** Anything else in angle brackets, such as "<name>", is somebody's words. */
export function withoutHtml(html: string): string {
  const text = html
    .replace(UNSEEN, '')
    .replace(BREAKS, '\n')
    .replace(/<\/t[dh]>/gi, ' ')
    .replace(TAGS, '');
  // A link to a rule opens with "&Reference", which must not be read as the start of an entity.
  return decodeHTML(text.replace(/&(?=\w+\[)/g, '&amp;'))
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .join('\n');
}
