import type { ReactElement } from 'react';
import type { RuleView } from '../../views/rules';

export const DAGGER = '† Our ruling, where a rule’s source is silent or unclear.';

/** On paper. A longer table would leave most of a column empty before it. */
const ROWS_KEPT_TOGETHER = 12;

export function wordsOf({ paragraphs, tables }: RuleView): string {
  return [...paragraphs, ...tables.flat(2)].join(' ');
}

function RuleTable({ rows: [headings = [], ...rows] }: { rows: string[][] }): ReactElement {
  return (
    <table
      className={`w-full max-w-lg text-left text-[0.93em] tabular-nums [&_:is(td,th)]:py-1 [&_:is(td,th)]:pr-2 ${rows.length > ROWS_KEPT_TOGETHER ? '' : 'break-inside-avoid'}`}
    >
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col" className="font-semibold wrap-normal">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells]) => (
          <tr key={name} className="break-inside-avoid border-t">
            <th scope="row" className="min-w-24 font-normal">
              <span className="line-clamp-4">{name}</span>
            </th>
            {cells.map((cell, index) => (
              <td key={index} className="wrap-normal">
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A rule's words and tables, as the reference, the "why" pop-ups and the handout all show them. */
export function RuleBody({ rule: { paragraphs, tables } }: { rule: RuleView }): ReactElement {
  return (
    <>
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {tables.map((rows, index) => (
        <RuleTable key={index} rows={rows} />
      ))}
    </>
  );
}
