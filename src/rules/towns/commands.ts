import { basketCommands } from './basket';
import { leavingCommands } from './leaving';
import { orderCommands } from './orders';
import { requisitionCommands } from './requisition';
import { stayCommands } from './stay';
import { wealthCommands } from './wealth';

export const townCommands = {
  ...basketCommands,
  ...stayCommands,
  ...leavingCommands,
  ...requisitionCommands,
  ...orderCommands,
  ...wealthCommands,
};
