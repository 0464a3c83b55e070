import { carriers } from '../../rules/animals/carriers';
import { moonAge } from '../../rules/basics/calendar';
import { ableMembers } from '../../rules/party/members';
import { isAnimal } from '../../rules/state/animals';
import type { Campaign } from '../../rules/state/campaign';
import type { Group } from '../../rules/state/group';
import type { Carrier } from '../../rules/state/pace';
import { throughTwilight } from '../../rules/weather/light';
import { sceneFacts, skyFacts, type Fact } from '../aloud/facts';
import { SIGHTS, type Vista } from './view';

type Figure = Vista['file'][number];

const MOST_FIGURES = 6;
const CARAVAN: Figure[] = ['sledge', 'walker', 'sledge', 'horse'];
const SETTLED: Fact[] = ['town', 'camp', 'boat'];

function figureOf({ of }: Carrier): Figure {
  if (isAnimal(of)) return of.kind === 'axebeak' ? 'axebeak' : 'horse';
  return of.kind === 'dogsled' ? 'dogsled' : 'sledge';
}

function fileOf(c: Campaign, g: Group, facts: readonly Fact[]): Figure[] {
  if (facts.includes('caravan')) return CARAVAN;
  if (SETTLED.some((fact) => facts.includes(fact))) return [];
  const unseated = ableMembers(c, g).filter(({ seat }) => !seat);
  const driven = carriers(c, g).filter(({ driver }) => driver);
  return [
    ...unseated.map((): Figure => (facts.includes('aloft') ? 'flier' : 'walker')),
    ...driven.map(figureOf),
  ];
}

/** It is drawn from the same facts as the words to read aloud, so the two agree. */
export function vistaOf(known: Campaign, g: Group): Vista {
  const facts = [...(sceneFacts(known, g)?.keys() ?? skyFacts(known))];
  const moonShows = facts.includes('clear') || facts.includes('full-moon');
  return {
    sights: SIGHTS.filter((sight) => facts.includes(sight)),
    twilight: facts.includes('twilight') ? throughTwilight(known) : null,
    moon: moonShows ? moonAge(known.now) : null,
    file: fileOf(known, g, facts).slice(-MOST_FIGURES),
    people: Math.min(MOST_FIGURES, ableMembers(known, g).length),
  };
}
