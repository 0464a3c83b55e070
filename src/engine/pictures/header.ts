import { imageDimensionsFromData } from 'image-dimensions';
import { refuse } from '../../rules/basics/refusal';
import { PICTURE_LIMITS } from '../../rules/state/picture';

const KINDS = ['png', 'jpeg', 'webp'];

/** Refuses a file that is no picture, or too large a one, without decoding any of it. */
export async function checkPicture(file: Blob): Promise<void> {
  const { megabytes, pixels } = PICTURE_LIMITS;
  if (file.size > megabytes * 2 ** 20)
    refuse(
      `That file is larger than the ${megabytes} MB that a picture can be. Save it as a JPEG, or smaller.`,
    );
  const header = imageDimensionsFromData(new Uint8Array(await file.arrayBuffer()));
  if (!header || !KINDS.includes(header.type)) refuse('That is not a PNG, JPEG or WebP picture.');
  const [width, height, most] = [header.width, header.height, pixels].map((side) =>
    side.toLocaleString('en'),
  );
  if (Math.max(header.width, header.height) > pixels)
    refuse(
      `That picture is ${width} by ${height} pixels, and a side can be ${most} at most. Save it smaller.`,
    );
}
