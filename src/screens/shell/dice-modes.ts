export const DICE_MODES = [
  { value: 'app', label: 'App rolls', about: 'The app rolls everything.' },
  { value: 'players', label: 'Players roll', about: 'Players roll their own dice, and the app rolls yours.' },
  { value: 'table', label: 'Table rolls', about: 'Every roll is made with real dice.' },
] as const;
