import * as v from 'valibot';
import { command } from '../../state/command';
import { ORDERS } from '../../state/group';

export const orderCommands = {
  setStandingOrder: command({
    input: v.object({ order: v.picklist(ORDERS) }),
    label: (_, g, { order }) => `${g.name}: ${order === 'stay' ? 'stay' : 'travel on'}`,
    run(_, g, table, { order }) {
      g.order = order;
      table.tell?.({
        kind: 'travel',
        rule: 'camp.routine',
        to: 'dm',
        text: `The standing order is to ${order === 'stay' ? 'stay' : 'travel on'}.`,
      });
    },
  }),
};
