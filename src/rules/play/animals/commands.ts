import { axebeakCommands } from './axebeak-commands';
import { dogCommands } from './dog-commands';
import { handlingCommands } from './handling-commands';
import { stableCommands } from '../../animals/stable-commands';

export const animalCommands = { ...stableCommands, ...handlingCommands, ...dogCommands, ...axebeakCommands };
