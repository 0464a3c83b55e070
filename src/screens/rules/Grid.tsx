import type { CSSProperties, ReactElement, ReactNode } from 'react';

const ROW = 'grid grid-cols-(--columns) items-center gap-x-1.5';

/** A table of fields. Its rows are grids, so that a refusal can run under the whole of one. */
export function Grid({
  name,
  columns,
  children,
}: {
  name: string;
  columns: readonly string[];
  children: ReactNode;
}): ReactElement {
  const width = `clamp(${columns.length > 3 ? 3 : 4}rem, 15cqi, 6rem)`;
  const style = { '--columns': ['minmax(0, 1fr)', ...columns.map(() => width)].join(' ') } as CSSProperties;
  return (
    <div role="table" aria-label={name} style={style} className="text-sm">
      <div role="row" className={`${ROW} pb-1.5 text-small text-muted`}>
        <span role="cell" />
        {columns.map((column) => (
          <span key={column} role="columnheader" className="text-center">
            {column}
          </span>
        ))}
      </div>
      {children}
    </div>
  );
}

export function GridRow({ name, cells }: { name: ReactNode; cells: ReactNode[] }): ReactElement {
  return (
    <div role="row" className={`${ROW} relative min-h-13 border-t py-1`}>
      <div role="rowheader">{name}</div>
      {cells.map((cell, index) => (
        <div key={index} role="cell" className="contents">
          {cell ?? <span className="text-center text-muted">–</span>}
        </div>
      ))}
    </div>
  );
}
