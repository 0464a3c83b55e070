const tokens = [
  'page',
  'rail',
  'card',
  'raised',
  'line',
  'ink',
  'muted',
  'accent',
  'on-accent',
  'ice',
  'ember',
  'violet',
  'good',
  'warn',
  'bad',
  'good-fill',
  'warn-fill',
  'bad-fill',
  'ice-fill',
];

/** The colours' values, for both themes, are in src/ui/theme.css. */
export default {
  content: ['./index.html', './src/{ui,screens}/**/*.{ts,tsx}'],
  theme: {
    extend: {
      colors: Object.fromEntries(tokens.map((token) => [token, `var(--${token})`])),
      // In rem, so that they grow with the browser's text size.
      fontSize: { tiny: '0.6875rem', small: '0.8125rem', body: '0.9375rem' },
      fontFamily: { sans: ['Inter', 'system-ui', 'sans-serif'] },
    },
  },
};
