import * as react from 'react/jsx-runtime';
import { withTextIsolated } from '../right-to-left';

export { Fragment } from 'react/jsx-runtime';

export const jsx: typeof react.jsx = (type, props, key) => react.jsx(type, withTextIsolated(props), key);
export const jsxs: typeof react.jsxs = (type, props, key) => react.jsxs(type, withTextIsolated(props), key);
