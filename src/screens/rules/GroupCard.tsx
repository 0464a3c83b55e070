import type { ReactElement } from 'react';
import type { Difference, GroupView, SettingView } from '../../views/house/pages';
import { Card } from '../../ui/Card';
import { Tags } from '../shared/Why';
import { Control } from './controls';
import { Differences } from './Differences';
import { Grid, GridRow } from './Grid';
import { useUnits } from '../../app/store';
import { scaleOf } from '../../text/units';

const WIDTHS = {
  // A switch's own label is stretched over the row, so that its words can be tapped.
  switch: 'grid-cols-[1fr_2.75rem] [&>label]:after:absolute [&>label]:after:inset-0 [&_input]:z-1',
  number: 'grid-cols-[1fr_6rem]',
  time: 'grid-cols-[1fr_9rem]',
  choice: 'grid-cols-[1fr_min(14rem,58%)]',
};

function SettingRow({ setting }: { setting: SettingView }): ReactElement {
  const units = useUnits();
  return (
    <div
      className={`relative isolate grid items-center gap-x-3 border-t py-1 text-sm ${WIDTHS[setting.kind]}`}
    >
      <p className="py-1">
        <span aria-hidden>
          {setting.label}
          {setting.measure && `, ${scaleOf(setting.measure, units).symbol}`}
        </span>
        <span className="block text-small text-muted">{setting.hint}</span>
      </p>
      <Control setting={setting} />
    </div>
  );
}

export function GroupCard({
  group: { name, table, settings, warnings },
  differences,
}: {
  group: GroupView;
  differences: Difference[];
}): ReactElement {
  return (
    <Card title={name} className="pb-1">
      {table && (
        <Grid name={name} columns={table.columns}>
          {table.rows.map((row) => (
            <GridRow
              key={row.name}
              name={row.name}
              cells={row.cells.map((cell) => cell && <Control key={cell.path} setting={cell} />)}
            />
          ))}
        </Grid>
      )}
      {table?.hint && <p className="pt-1 pb-2 text-small text-muted">{table.hint}</p>}
      <div className={table ? '' : 'mt-2'}>
        {settings.map((setting) => (
          <SettingRow key={setting.path} setting={setting} />
        ))}
      </div>
      <Tags badges={warnings} className="mb-2" />
      <Differences differences={differences.filter(({ home }) => home === name)} />
    </Card>
  );
}
