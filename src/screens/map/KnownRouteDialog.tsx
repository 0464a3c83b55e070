import { useContext, type ReactElement } from 'react';
import { useView } from '../../app/store';
import { useQuery } from '../../app/use-query';
import type { Point } from '../../geometry/points';
import { Button } from '../../ui/Button';
import { SelectField } from '../../ui/fields';
import { useEdits } from '../../ui/use-draft';
import type { MapRoute } from '../../views/map/screen';
import { EditDialog } from '../town/parts';
import { LegFields, NEW_LEG } from '../travel/LegFields';
import { takeUp } from './tool';
import { CloseContext } from '../../ui/close-context';

interface Props {
  route: MapRoute | null;
  from: string;
  /** A new route that has just been drawn. */
  drawn?: { to: string; line: Point[] };
}

export default function KnownRouteDialog({ route, from, drawn }: Props): ReactElement | false {
  const close = useContext(CloseContext);
  const { places } = useView('map');
  const measured = useQuery('measure', drawn?.line ?? []);
  const choices = places.map(({ id, name }) => ({ value: id, label: name }));
  const { draft, edits, bind } = useEdits({
    from: route?.from ?? from,
    to: route?.to ?? drawn?.to ?? places.find(({ id }) => id !== from)?.id ?? from,
    legs: route?.legs ?? (drawn && measured?.legs) ?? [NEW_LEG],
  });
  const bends = drawn && drawn.to === draft.to && from === draft.from ? drawn.line.slice(1, -1) : [];

  function redraw(old: MapRoute): void {
    const points = places.filter(({ id }) => id === old.from).map(({ position }) => position);
    takeUp({ kind: 'route', from: old.from, points, route: old });
    close();
  }

  return (
    !!measured && (
      <EditDialog
        title={route ? 'Edit the route' : 'Add a route'}
        command={{ type: 'saveRoute', id: route?.id ?? null, edits: route ? edits : { ...draft, bends } }}
        removal={route ? { type: 'removeRoute', route: route.id } : null}
      >
        <div className="grid grid-cols-2 gap-2">
          <SelectField label="From" choices={choices} {...bind('from')} />
          <SelectField label="To" choices={choices} {...bind('to')} />
        </div>
        <LegFields {...bind('legs')} />
        <p className="text-sm text-muted">Its length is what you state here, however it is drawn.</p>
        {route && <Button label="Draw it again" onClick={() => redraw(route)} />}
      </EditDialog>
    )
  );
}
