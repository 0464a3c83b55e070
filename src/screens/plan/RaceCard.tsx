import type { ReactElement } from 'react';

import { Card } from '../../ui/Card';
import type { RaceView } from '../../views/forecast/races';
import { ChanceCells } from './parts';
import { usePartyWord } from '../shared/use-party-word';

export function RaceCard({ race: { title, note, stops } }: { race: RaceView }): ReactElement {
  const party = usePartyWord();
  return (
    <Card title={title} aside={note}>
      <table className="w-full table-fixed text-sm">
        <thead className="text-left text-small text-muted *:*:py-1 *:*:font-normal">
          <tr>
            <th>Stop</th>
            <th className="w-[26%]">There first</th>
            <th className="w-[30%]">Before it leaves</th>
          </tr>
        </thead>
        <tbody>
          {stops.map(({ name: place, when, chances }, index) => (
            <tr key={index} className="h-11 border-t">
              <th scope="row" className="pr-2 text-left font-normal *:block *:truncate">
                <span className="font-semibold">{place}</span>
                <span className="text-small text-muted">{when}</span>
              </th>
              <ChanceCells chances={chances} />
              {!chances.length && (
                <td colSpan={2} className="text-muted">
                  The {party} is there
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
