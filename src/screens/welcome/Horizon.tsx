import type { ReactElement } from 'react';

/** Mountains under a twilight that never becomes a sunrise, and a trail leading to them. */
export function Horizon(): ReactElement {
  return (
    <svg aria-hidden viewBox="0 0 640 170" className="w-full rounded-3xl">
      <linearGradient id="twilight" x2="0" y2="1">
        <stop offset="0" stopColor="#0c1830" />
        <stop offset="0.45" stopColor="#4a4680" />
        <stop offset="0.72" stopColor="#e39a78" />
      </linearGradient>
      <rect width="640" height="170" fill="url(#twilight)" />
      <path
        d="M52 24h.1M131 41h.1M204 16h.1M298 30h.1M455 18h.1M534 38h.1M597 20h.1"
        stroke="#e8eef8"
        strokeWidth="2"
        strokeLinecap="round"
      />
      <path
        d="M0 118 58 88l34 16 62-38 48 40 40-12 52 26 70-26 44-46 30 24 22-10 66 50 50-20 64 28v50H0z"
        fill="#2b3a5e"
      />
      <path d="m154 66-20 13 14-1 6 8 5-9 12 3zM408 48l-21 22 15-5 7 12 6-13 14 1z" fill="#dbe6f6" />
      <path d="M0 128q160-14 320-4t320-2v48H0z" fill="#c3d3ea" />
      <path
        d="M190 170q150-16 128-26t78-19"
        fill="none"
        stroke="#3d6f9e"
        strokeWidth="3"
        strokeLinecap="round"
        strokeDasharray="2 8"
      />
    </svg>
  );
}
