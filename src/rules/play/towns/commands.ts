import { basketCommands } from '../../towns/basket';
import { leavingCommands } from '../../towns/leaving';
import { orderCommands } from '../../towns/orders';
import { requisitionCommands } from '../../towns/requisition';
import { stayCommands } from './stay';
import { wealthCommands } from '../../towns/wealth';

export const townCommands = {
  ...basketCommands,
  ...stayCommands,
  ...leavingCommands,
  ...requisitionCommands,
  ...orderCommands,
  ...wealthCommands,
};
