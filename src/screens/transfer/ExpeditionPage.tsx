import type { ReactElement } from 'react';
import type { CribTable } from '../../views/exports/crib';
import type { ExpeditionSheet } from '../../views/exports/expedition';

const CELL = 'border border-black/40 px-[0.4em] whitespace-nowrap';
const MOST_BOXES = 14;
const LOG = ['Time', 'Weather', 'Distance', 'What happened'];

function Boxes({ count, crossed = 0 }: { count: number; crossed?: number }): ReactElement {
  return (
    <span
      role="img"
      aria-label={`${crossed} of ${count} crossed off`}
      className="inline-flex gap-[0.25em] align-middle"
    >
      {Array.from({ length: count }, (_, index) => (
        <span key={index} className="size-[1.05em] border border-black text-center leading-[0.8]">
          {index < crossed && '×'}
        </span>
      ))}
    </span>
  );
}

function Head({ headers }: { headers: string[] }): ReactElement {
  return (
    <thead>
      <tr>
        {headers.map((header) => (
          <th key={header} className={`${CELL} bg-black/8 font-semibold first:text-left`}>
            {header}
          </th>
        ))}
      </tr>
    </thead>
  );
}

function Party({ headers, members }: Pick<ExpeditionSheet, 'headers' | 'members'>): ReactElement {
  return (
    <table className="w-full text-center">
      <Head headers={['Member', ...headers, 'HP as it changes', 'Exhaustion']} />
      <tbody>
        {members.map(({ id, name, cells, exhaustion }) => (
          <tr key={id} className={members.length > 10 ? '' : 'h-[2.1em]'}>
            <th scope="row" className={`${CELL} w-1/5 max-w-0 truncate text-left font-semibold`}>
              {name}
            </th>
            {cells.map((cell, index) => (
              <td key={index} className={CELL}>
                {cell}
              </td>
            ))}
            <td className={`${CELL} w-1/6`} />
            <td className={CELL}>
              <Boxes count={6} crossed={exhaustion} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Table({ title, headers, rows }: CribTable): ReactElement {
  return (
    <table className="flex-auto text-left">
      <caption className="text-left font-semibold">{title}</caption>
      <Head headers={headers} />
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, index) => (
              <td key={index} className={CELL}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Topics({
  topics,
  className,
}: {
  topics: ExpeditionSheet['crib'];
  className: string;
}): ReactElement[] {
  return topics.map(([topic, text]) => (
    <p key={topic} className={className}>
      <b>{topic}:</b> {text}
    </p>
  ));
}

/** Ruled lines for the pencil, as many as the page has room left for. */
function Log(): ReactElement {
  const row =
    'grid grid-cols-[1fr_1.5fr_1fr_7fr] border-b border-black/40 *:border-r *:border-black/40 *:px-[0.4em]';
  return (
    <div
      aria-hidden
      className="flex min-h-0 flex-1 basis-0 flex-col flex-wrap overflow-hidden *:w-full *:border-l"
    >
      <div className={`${row} border-t bg-black/8 font-semibold`}>
        {LOG.map((header) => (
          <span key={header}>{header}</span>
        ))}
      </div>
      {Array.from({ length: 24 }, (_, line) => (
        <div key={line} className={`${row} h-[6.5mm]`}>
          {LOG.map((header) => (
            <span key={header} />
          ))}
        </div>
      ))}
    </div>
  );
}

/** Sized to fit inside the margins of both A4 and US Letter. */
export function ExpeditionPage({ sheet }: { sheet: ExpeditionSheet }): ReactElement {
  const { name, situation, members, supplies, facts, tables, crib } = sheet;
  return (
    <article
      className={`flex h-[252mm] w-[185mm] flex-col gap-[0.8em] bg-white leading-[1.3] text-black ${members.length > 10 || sheet.headers.length > 7 ? 'text-[7pt]' : 'text-[8.5pt]'}`}
    >
      <div>
        <h3 className="truncate text-[1.7em] font-bold">{name}</h3>
        <p className="line-clamp-3">{situation.join(' ')}</p>
      </div>
      <Party {...sheet} />
      <div className="grid grid-cols-[auto_auto_1fr] items-center gap-x-[1em] gap-y-[0.3em]">
        {supplies.map(({ name: store, text, lasts, unit }) => (
          <p key={store} className="contents">
            <b>{store}</b>
            <span>{text}</span>
            <span className="flex items-center gap-[0.6em]">
              {lasts > 0 && <Boxes count={Math.min(lasts, MOST_BOXES)} />}
              {lasts > 0 && `a box a ${unit}${lasts > MOST_BOXES ? `, and ${lasts - MOST_BOXES} more` : ''}`}
            </span>
          </p>
        ))}
      </div>
      <div>
        <Topics topics={facts} className="line-clamp-2" />
      </div>
      <div className="flex items-start gap-[1.5em]">
        {tables.map((table) => (
          <Table key={table.title} {...table} />
        ))}
      </div>
      <div className="columns-2 gap-[1.5em]">
        <Topics topics={crib} className="break-inside-avoid pb-[0.25em]" />
      </div>
      <Log />
    </article>
  );
}
