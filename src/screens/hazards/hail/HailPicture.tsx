import type { ReactElement } from 'react';
import type { HailView } from '../../../views/hazards/hail';
import type { Cover } from '../../../rules/state/hazards/hail';
import { scatter } from '../../../ui/scatter';

const RADII = { small: 1.5, medium: 2.75, large: 4.5 };
const STONES = 70;

const STANDING = 'M30 25v16m0 0l-6 17m6-17l6 17M21 39l9-10l9 10';
const POSES: Record<Cover, { head: [number, number]; body: string; roof?: string }> = {
  open: { head: [30, 19], body: STANDING },
  partial: { head: [30, 19], body: STANDING, roof: 'M4 58V14L30 3v4L12 18v40z' },
  curled: { head: [19, 51], body: 'M25 48q10-12 18 2l-11 7h13' },
  sheltered: { head: [30, 37], body: 'M30 43v14l7-8l4 8', roof: 'M0 58L30 8l30 50h-5L30 17L5 58z' },
};

/** The party under the stones, each in their cover, with what the last round did. The table below says the same. */
export function HailPicture({ hail: { size, fallen, rows } }: { hail: HailView }): ReactElement {
  const stones = Array.from(
    { length: STONES },
    (_, i) => `M${scatter(i, fallen) * 760} ${scatter(i, fallen + 0.5) * 136}`,
  );
  return (
    <div aria-hidden className="relative mt-2 overflow-hidden rounded-xl bg-linear-to-b from-raised to-page">
      <svg
        viewBox="0 0 760 170"
        preserveAspectRatio="xMidYMid slice"
        strokeLinecap="round"
        className="absolute inset-0 size-full"
      >
        <path
          d={stones.map((at) => `${at}l7-20`).join('')}
          className="stroke-ice/25"
          strokeWidth={RADII[size]}
        />
        <path
          d={stones.map((at) => `${at}h0`).join('')}
          className="stroke-ice/80"
          strokeWidth={2 * RADII[size]}
        />
      </svg>
      <div className="relative flex flex-wrap justify-evenly pt-9">
        {rows.map(({ member, cover, lastRound }) => {
          const { head, body, roof } = POSES[cover];
          return (
            <div key={member.id} className="flex w-15 flex-col items-center @xl:w-22">
              <b className={`rounded-lg px-1.5 text-lg text-bad ${lastRound ? 'bg-card' : 'invisible'}`}>
                −{lastRound}
              </b>
              <svg viewBox="0 0 60 60" className="w-full">
                {roof && <path d={roof} className="fill-ember" />}
                <circle cx={head[0]} cy={head[1]} r={5} className="fill-ink" />
                <path
                  d={body}
                  className="fill-none stroke-ink stroke-3"
                  strokeLinecap="round"
                  strokeLinejoin="round"
                />
              </svg>
              <span className="max-w-full truncate py-1 text-small">{member.name}</span>
            </div>
          );
        })}
      </div>
    </div>
  );
}
