export { HeldBy, StoppedFor } from './Calls';
export { GroupStrip } from './GroupStrip';
