import { Odds } from '../../src/forecast/odds';
import { forecastOf } from '../forecast/trips';
import { ROUNDS, TRIALS, trialsOf } from './trips';

// As in the app, it is sent one campaign after another, and works out a whole plan for each.
onmessage = ({ data: c }) => {
  const { trip } = forecastOf({ c }).odds;
  const { hours } = trialsOf(trip);
  postMessage(
    Array.from({ length: ROUNDS }, () => {
      const start = performance.now();
      Array.from(new Odds(trip).playUpTo(TRIALS));
      return hours / ((performance.now() - start) / 1000);
    }),
  );
};
