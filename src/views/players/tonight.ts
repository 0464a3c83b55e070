import { clockText } from '../../rules/basics/calendar';
import { names } from '../../rules/basics/words';
import { minutesUntilBedtime } from '../../rules/camp/bedtime';
import { errandFor } from '../../rules/camp/errands';
import { JOB_NAMES, jobOf } from '../../rules/camp/jobs';
import { inTown } from '../../rules/map/whereabouts';
import { ableMembers } from '../../rules/party/members';
import { watches } from '../../rules/rest/watch';
import { JOBS } from '../../rules/state/camp';
import { type Campaign, copyWithGroup } from '../../rules/state/campaign';
import type { Group } from '../../rules/state/group';
import type { Tonight } from './view';

function jobsOf(known: Campaign, knownGroup: Group): Tonight['jobs'] {
  const [c, g] = copyWithGroup(known, knownGroup);
  g.camp.errand = errandFor(c, g);
  return JOBS.filter((job) => job !== 'nothing')
    .map((job) => ({ job, workers: ableMembers(c, g).filter((member) => jobOf(c, member) === job) }))
    .filter(({ workers }) => workers.length)
    .map(({ job, workers }) => ({ name: JOB_NAMES[job], who: names(workers) }));
}

/** Only in camp, and the jobs only until the group turns in. */
export function tonightOf(known: Campaign, g: Group): Tonight | null {
  if (!g.camp.pitched || inTown(known, g)) return null;
  const slept = g.rest?.kind === 'long' ? g.rest.minutes : null;
  const bedtime = known.now + (slept === null ? minutesUntilBedtime(known) : -slept);
  return {
    jobs: slept === null ? jobsOf(known, g) : [],
    watches: watches(known, g).map(({ member, from, to }) => ({
      from: clockText(bedtime + from),
      who: member?.name ?? 'Nobody',
      current: slept !== null && from <= slept && slept < to,
    })),
  };
}
