import { animalMaxHp } from '../../rules/animals/health';
import { BREEDS } from '../../rules/state/animals';
import { STAT_BLOCKS } from '../../rules/state/stat-blocks';
import type { Campaign } from '../../rules/state/campaign';
import { isWarmlyDressed, isWet } from '../../rules/cold/wet';
import { maxWarmth, warmthOf } from '../../rules/cold/warmth';
import { saveModifiers, skillModifiers } from '../../rules/checks/checks';
import { bonusOf } from '../../rules/basics/dice/results';
import { dieText } from '../../rules/food/survival-die';
import { armorOf } from '../../rules/gear/armor';
import { USES } from '../../rules/state/gear';
import { countHeld } from '../../rules/gear/stock';
import { bandOf } from '../../rules/party/bands';
import { boonFor, coldBoon } from '../../rules/party/boons';
import { maxHpOf } from '../../rules/party/hit-points';
import { everyoneWith, longRestsLeft } from '../../rules/party/members';
import type { Member } from '../../rules/state/party';
import { sum } from '../../rules/basics/sums';
import { clockText } from '../../rules/basics/calendar';
import { WEATHER_NAMES } from '../../rules/state/weather';
import { counted, miles, signed } from '../../rules/basics/words';
import { outlookOf, type Outlook } from '../../forecast/outlook';
import { present } from '../parts';
import { routeView } from '../route';
import { cribOf, nightTable, weatherTable, type CribTable } from './crib';
import { situationOf } from './situation';
import { suppliesOf, type Supply } from './supplies';
import { usesWarmth, birdsHaveTempers } from '../../rules/state/house/models';
import { dayText } from '../../rules/state/dates';
import { animalsOnTrip } from '../../rules/party/roster';
import type { Group } from '../../rules/state/group';
import { alone } from '../../rules/party/alone';

export interface ExpeditionSheet {
  name: string;
  situation: string[];
  headers: string[];
  members: { id: string; name: string; cells: string[]; exhaustion: number }[];
  supplies: Supply[];
  /** The route, the coming weather, the animals and the kit. */
  facts: [topic: string, text: string][];
  tables: CribTable[];
  crib: [topic: string, text: string][];
}

const KIT = ['canvas-tent', 'fur-tent', 'bedroll', 'snowshoes', 'rope'] as const;
const SPELLS_AHEAD = 6;

type Column = [header: string, text: (member: Member) => string];

function coldText(c: Campaign, member: Member): string {
  if (coldBoon(c, member)) return boonFor(c, member, 'cold-immunity') ? 'Immune' : 'Resists';
  return isWarmlyDressed(c, member) ? 'Dressed' : isWet(member) ? 'Wet' : 'Exposed';
}

function columnsOf(c: Campaign): Column[] {
  const { house } = c;
  return present<Column>([
    ['AC', (member) => String(armorOf(c, member).ac)],
    ['CON save', (member) => signed(bonusOf(saveModifiers(c, member, 'con')))],
    ['Survival', (member) => signed(bonusOf(skillModifiers(c, member, 'survival')))],
    ['Cold', (member) => coldText(c, member)],
    [
      'Hit Dice',
      ({ hitDice }) =>
        `${sum(hitDice, (pool) => pool.total - pool.spent)} ${hitDice.map((pool) => `d${pool.sides}`).join('/')}`,
    ],
    usesWarmth(c) && ['Warmth', (member) => `${Math.floor(warmthOf(c, member))}/${maxWarmth(c, member)}`],
    house.food === 'survival-die' && ['Food die', (member) => dieText(member.survivalDie)],
    house.packs && ['Pack', (member) => String(member.packUses)],
    house.rests.limits && ['Rests', (member) => String(longRestsLeft(member))],
    ['HP', (member) => `${member.hp}/${maxHpOf(c, member)}`],
  ]);
}

function routeText(c: Campaign, g: Group, outlook: Outlook): string {
  if (!g.journey) return '';
  const { legs, pace } = routeView(c, g, g.journey, outlook);
  const ahead = legs
    .filter((leg) => leg.done < 1)
    .map((leg) => `${miles(leg.miles * (1 - leg.done))} of ${leg.terrain}`);
  return `${ahead.slice(0, 8).join(', then ')}${ahead.length > 8 ? ' and on' : ''}. ${pace.text}`;
}

function forecastText(c: Campaign): string {
  const ahead = c.sky.spells.filter((spell) => spell.to > c.now);
  const changes = ahead
    .filter((spell, index) => spell.weather !== ahead[index + 1]?.weather)
    .slice(0, SPELLS_AHEAD);
  return changes
    .map(({ weather, to }) => `${WEATHER_NAMES[weather].toLowerCase()} to ${clockText(to)} ${dayText(c, to)}`)
    .join('; ');
}

function animalsText(c: Campaign, g: Group): string {
  const herds = BREEDS.flatMap((breed) => {
    const herd = animalsOnTrip(c, g).filter((animal) => animal.kind === breed);
    const notable = herd.flatMap((animal) => {
      const { name, hp, exhaustion, rating } = animal;
      const notes = present([
        breed === 'axebeak' && birdsHaveTempers(c) && `BR ${rating}`,
        hp < animalMaxHp(c, animal) && `${hp} HP`,
        exhaustion.length > 0 && `exhaustion ${exhaustion.length}`,
      ]);
      return notes.length ? `${name} ${notes.join(', ')}` : [];
    });
    return herd.length
      ? `${counted(herd.length, STAT_BLOCKS[breed].name.toLowerCase())}${notable.length ? ` (${notable.join('; ')})` : ''}`
      : [];
  });
  return herds.join(', ');
}

/** All that a DM needs to run the journey on paper, the coming weather included. */
export function expeditionSheet(c: Campaign, g: Group): ExpeditionSheet {
  const outlook = outlookOf(c, g);
  const columns = columnsOf(c);
  const { holders } = bandOf(c, g);
  const kit = KIT.flatMap((use) =>
    countHeld(c, holders, use) ? `${USES[use].toLowerCase()} × ${countHeld(c, holders, use)}` : [],
  );
  const facts: ExpeditionSheet['facts'] = [
    ['Ahead', routeText(c, g, outlook)],
    ['Coming weather', forecastText(c)],
    ['Animals', animalsText(c, g)],
    ['Kit', kit.join(', ')],
    ['Boons', [...new Set(alone(c, g).boons.map((boon) => boon.name))].join(', ')],
  ];
  return {
    name: c.name,
    situation: situationOf(c, g, outlook),
    headers: columns.map(([header]) => header),
    members: everyoneWith(c, g).map((member) => ({
      id: member.id,
      name: member.name,
      cells: columns.map(([, text]) => text(member)),
      exhaustion: member.exhaustion.length,
    })),
    supplies: suppliesOf(c, g, outlook),
    facts: facts.filter(([, text]) => text),
    tables: present([weatherTable(c, g), c.house.coldAsleep.camp && nightTable(c, g)]),
    crib: cribOf(c, g),
  };
}
