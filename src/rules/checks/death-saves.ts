import type { Campaign } from '../state/campaign';
import { deathSave } from './checks';
import { deathSaveTally, dieOfFailedSaves, setHp, stabilise, lifeNews } from '../party/hit-points';
import type { Member } from '../state/party';
import { rollWaking } from '../party/waking';
import type { Table } from '../state/table';
import type { Group } from '../state/group';
import { say } from '../basics/sentences';

export function rollDeathSaves(c: Campaign, g: Group, table: Table, dying: readonly Member[]): void {
  const why = 'A natural 1 is two failures, and a natural 20 gives 1 HP.';
  const tests = dying.map((member) =>
    deathSave(c, member, { rule: 'health.hit-points', dc: 10, needs: 'face', why }),
  );
  for (const { asked, face, passed, record } of table.test(tests)) {
    const { who: member } = asked;
    const saves = member.deathSaves ?? { successes: 0, failures: 0, stable: false };
    if (face === 1) saves.failures = Math.min(3, saves.failures + 2);
    else if (passed) saves.successes += 1;
    else saves.failures += 1;

    const outcome =
      face === 20
        ? 'rolls a natural 20 and wakes with 1 HP'
        : saves.successes >= 3
          ? 'makes a third death save and is stable'
          : `${passed && face !== 1 ? 'makes' : 'fails'} a death save: ${deathSaveTally(saves)}`;
    table.tell?.({
      ...lifeNews(member),
      rolls: [record],
      weight: 'notable',
      text: say`${member} ${outcome}.`,
    });

    if (face === 20) setHp(c, table, member, 1);
    else if (saves.successes >= 3) stabilise(member);
    else dieOfFailedSaves(table, member);
  }
  rollWaking(c, g, table);
}
