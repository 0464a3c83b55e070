import * as react from 'react/jsx-dev-runtime';
import { withTextIsolated } from '../right-to-left';

export { Fragment } from 'react/jsx-dev-runtime';

export const jsxDEV: typeof react.jsxDEV = (type, props, ...rest) =>
  react.jsxDEV(type, withTextIsolated(props), ...rest);
