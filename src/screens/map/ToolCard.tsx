import type { ReactElement } from 'react';
import { run } from '../../app/engine';
import { useView } from '../../app/store';
import { useQuery } from '../../app/use-query';
import { Button } from '../../ui/Button';
import { useDraftUndo } from '../shell/draft-undo';
import { Card } from '../../ui/Card';
import { editRegion } from './openers';
import { putDown, takeUp, type Tool, type ToolOf } from './tool';

export type DrawingTool = Exclude<Tool, ToolOf<'browse' | 'way'>>;

function useInstructions(tool: DrawingTool): [title: string, how: string] {
  const { places } = useView('map');
  const nameOf = (id: string): string => places.find((place) => place.id === id)?.name ?? 'the place';
  switch (tool.kind) {
    case 'measure':
      return ['Measure', 'Tap along the line to measure.'];
    case 'move':
      return ['Move a place', `Tap where ${nameOf(tool.place)} belongs. Its routes keep their lengths.`];
    case 'scale':
      return [
        'Set the scale',
        tool.points.length === 1
          ? 'Now tap the other.'
          : 'Tap one of two points whose distance you know, such as the ends of the picture’s scale bar.',
      ];
    case 'pin':
      if (tool.place !== null)
        return ['Pin two places', `Tap where ${nameOf(tool.place)} is on the picture.`];
      return [
        'Pin two places',
        tool.first ? 'Choose a second place, far from the first.' : 'Choose the first place.',
      ];
    case 'drag':
      return [
        'Drag places',
        tool.place === null
          ? 'Drag each by its ring, or choose one and then tap its spot. Routes keep their lengths.'
          : `Tap where ${nameOf(tool.place)} belongs.`,
      ];
    case 'region':
      return ['Draw a region', 'Tap its corners, all the way round.'];
    case 'route':
      return [
        'Draw a route',
        tool.from === null
          ? 'Tap the place where it starts.'
          : `Tap each bend, and then ${tool.route ? nameOf(tool.route.to) : 'the place where it ends'}.`,
      ];
  }
}

export function ToolCard({ tool }: { tool: DrawingTool }): ReactElement {
  const [title, how] = useInstructions(tool);
  const points = 'points' in tool && tool.kind !== 'scale' ? tool.points : [];
  const measured = useQuery('measure', points);
  return (
    <Card title={title}>
      <div role="status" className="mt-1 text-sm">
        <p className="line-clamp-4 text-muted">{how}</p>
        {tool.kind === 'region' && <p className="mt-1 font-semibold">Corners: {points.length}</p>}
        {tool.kind !== 'region' && points.length > 1 && measured && (
          <>
            <p className="mt-1 text-2xl font-semibold tabular-nums">{measured.length}</p>
            <p className="line-clamp-4 text-muted">{measured.ground}</p>
          </>
        )}
      </div>
    </Card>
  );
}

function finish({ points, region }: ToolOf<'region'>): void {
  if (!region) return editRegion({ outline: points });
  void run({ type: 'saveRegion', ...region, outline: points }).then((saved) => saved && putDown());
}

export function ToolActions({ tool }: { tool: DrawingTool }): ReactElement {
  const fixed = tool.kind === 'route' ? 1 : 0;
  const canDrop = 'points' in tool && tool.points.length > fixed;
  function dropPoint(): boolean {
    if (canDrop) takeUp({ ...tool, points: tool.points.slice(0, -1) });
    return canDrop;
  }
  useDraftUndo((history) => history === 'undo' && dropPoint());
  return (
    <>
      {tool.kind === 'region' && (
        <Button
          label="Finish the region"
          look="primary"
          disabled={tool.points.length < 3}
          onClick={() => finish(tool)}
        />
      )}
      {'points' in tool && (
        <Button label="Drop the last point" disabled={!canDrop} data-repeats onClick={dropPoint} />
      )}
      {tool.kind === 'measure' || tool.kind === 'drag' ? (
        <Button label="Done" look="primary" onClick={putDown} />
      ) : (
        <Button label="Cancel" onClick={putDown} />
      )}
    </>
  );
}
