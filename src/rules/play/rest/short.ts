import type { Campaign } from '../../state/campaign';
import { meetWhatIsDue } from '../../encounters/falling-due';
import { passAllOf } from '../time/pass-time';
import { SHORT_REST } from '../../state/rest';
import { beginRest, endRest, endRests } from '../../rest/tally';
import type { Table } from '../../state/table';
import { shortRestGains, type HitDiceToSpend } from '../../rest/short';
import type { Group } from '../../state/group';

export function shortRest(c: Campaign, g: Group, table: Table, spending: HitDiceToSpend): void {
  beginRest(c, g, 'short');
  passAllOf(c, g, table, SHORT_REST, 'short-rest');
  table.tell?.({ kind: 'rest', rule: 'rest.short', to: 'all', text: 'The party finishes a short rest.' });
  endRests(c, g, table, (group, rest) =>
    endRest(c, group, rest, 'short', [...shortRestGains(c, group, table, rest, spending).values()]),
  );
  meetWhatIsDue(c, g, table, 'halt');
}
