import { ImagePlus, Ruler, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { engine, openCampaignId, run, valueOf } from '../../../app/engine';
import { useView } from '../../../app/store';
import { forgetMissingTiles, tileKey, useTiles } from '../../../app/tiles';
import { tileName, topTile } from '../../../geometry/tiles';
import { Button } from '../../../ui/Button';
import { Card } from '../../../ui/Card';
import { CheckField } from '../../../ui/fields';
import { FileButton } from '../../../ui/FileButton';
import type { PictureView } from '../../../views/map/picture';
import { takeUp } from '../tool';

function ChooseButton({
  label,
  text,
  className,
}: {
  label: string;
  text?: string;
  className?: string;
}): ReactElement {
  const [isBusy, setBusy] = useState(false);
  async function choose(file: File): Promise<void> {
    const campaign = openCampaignId();
    setBusy(true);
    const stored = valueOf(await engine.storePicture(file).finally(() => setBusy(false)));
    if (!stored || campaign !== openCampaignId()) return;
    forgetMissingTiles();
    await run({ type: 'layPicture', ...stored });
  }
  return (
    <FileButton
      label={label}
      text={isBusy ? 'Reading…' : (text ?? label)}
      icon={ImagePlus}
      className={className}
      accept="image/png,image/jpeg,image/webp"
      onFiles={([file]) => file && !isBusy && void choose(file)}
    />
  );
}

function Settings({ picture }: { picture: PictureView }): ReactElement {
  const { places } = useView('map');
  const isMissing = useTiles(
    (tiles) => tiles.get(tileKey(picture.hash, tileName(topTile(picture)))) === null,
  );
  const [note, tone] = isMissing
    ? ['It is missing from this device. Choose the same picture again, and it lies where it did.', 'text-bad']
    : [picture.next, 'text-muted'];
  return (
    <>
      {note && <p className={`mt-1 text-sm ${tone}`}>{note}</p>}
      <div className="mt-2 grid grid-cols-2 gap-1.5 text-sm *:gap-1.5 *:px-1.5">
        <Button
          label="Set the scale"
          className="col-span-2"
          icon={Ruler}
          onClick={() => takeUp({ kind: 'scale', points: [] })}
        />
        <Button
          label="Pin two places"
          disabled={places.length < 2}
          onClick={() => takeUp({ kind: 'pin', first: null, place: null })}
        />
        <Button label="Drag places" onClick={() => takeUp({ kind: 'drag', place: null })} />
        <ChooseButton label="Change the picture" text="Change" />
        <Button
          label="Remove the picture"
          text="Remove"
          icon={Trash2}
          onClick={() => void run({ type: 'removePicture' })}
        />
      </div>
      <CheckField
        label="Show it to the players"
        className="mt-1 text-sm"
        value={picture.shared}
        onChange={(shared) => void run({ type: 'sharePicture', shared })}
      />
    </>
  );
}

export function PictureCard(): ReactElement {
  const { picture } = useView('map');
  return (
    <Card title="Your picture" aside={picture?.size ?? 'PNG, JPEG or WebP'} className={picture ? 'pb-1' : ''}>
      {picture ? (
        <Settings picture={picture} />
      ) : (
        <ChooseButton label="Choose a picture" className="mt-2 w-full text-sm" />
      )}
    </Card>
  );
}
