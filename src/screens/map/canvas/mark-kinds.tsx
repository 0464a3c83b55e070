import type { ReactElement } from 'react';
import type { Mark } from '../../../views/map/chart';

export const EDGED = { stroke: 'var(--land)', strokeWidth: 2, paintOrder: 'stroke' };

export interface Kind {
  /** In pixels. Labels keep outside it. */
  radius: number;
  glyph: ReactElement | null;
  font: { size: number; weight: number; spacing?: number; slanted?: true };
  ink: string;
}

const SMALL = { size: 12, weight: 500 };

/** In the order in which their labels are given room. */
export const KINDS: Record<Mark['kind'], Kind> = {
  pin: {
    radius: 12,
    glyph: (
      <>
        <circle r={11} fill="none" stroke="var(--land)" strokeWidth={6} />
        <circle r={11} fill="none" stroke="var(--ink)" strokeWidth={2.5} />
      </>
    ),
    font: { size: 13, weight: 700 },
    ink: 'var(--ink)',
  },
  group: {
    radius: 12,
    glyph: (
      <>
        <circle r={12} fill="var(--ice-fill)" fillOpacity={0.25} stroke="var(--ice-fill)" strokeWidth={2.5} />
        <circle r={5} fill="var(--ice-fill)" {...EDGED} />
      </>
    ),
    font: { size: 13, weight: 700 },
    ink: 'var(--ice)',
  },
  town: {
    radius: 8,
    glyph: (
      <>
        <circle r={12} fill="var(--lamp)" opacity={0.12} />
        <path d="M-6.5 5.5v-7l3.5 -4.5l3.5 4.5v1l2.5 -3l3.5 4v5z" fill="var(--lamp)" {...EDGED} />
      </>
    ),
    font: { size: 13, weight: 600 },
    ink: 'var(--ink)',
  },
  mover: {
    radius: 8,
    glyph: <path d="M0 -8l7.5 13h-15z" fill="var(--bad-fill)" {...EDGED} />,
    font: { size: 12, weight: 600 },
    ink: 'var(--bad)',
  },
  night: {
    radius: 8,
    glyph: (
      <>
        <circle r={8} fill="var(--violet)" {...EDGED} />
        <path d="M0.5 -4.6a4.6 4.6 0 1 0 4 5.2a3.7 3.7 0 0 1 -4 -5.2z" fill="var(--land)" />
      </>
    ),
    font: SMALL,
    ink: 'var(--violet)',
  },
  waypoint: {
    radius: 5,
    glyph: <circle r={4.5} fill="var(--ink)" {...EDGED} />,
    font: SMALL,
    ink: 'var(--ink)',
  },
  place: {
    radius: 6,
    glyph: <path d="M0 -6l5.5 6l-5.5 6l-5.5 -6z" fill="var(--ink)" {...EDGED} />,
    font: SMALL,
    ink: 'var(--ink)',
  },
  spot: {
    radius: 4,
    glyph: <circle r={3} fill="var(--muted)" {...EDGED} />,
    font: SMALL,
    ink: 'var(--muted)',
  },
  land: { radius: 0, glyph: null, font: { size: 13, weight: 500, spacing: 2.5 }, ink: 'var(--land-ink)' },
  water: {
    radius: 0,
    glyph: null,
    font: { size: 12, weight: 500, spacing: 0.8, slanted: true },
    ink: 'var(--water-ink)',
  },
  distance: { radius: 0, glyph: null, font: { size: 11, weight: 500 }, ink: 'var(--road)' },
};
