/**
 * Runs in the page, and gives a made-up map in base 64. Its quarters are red, green, blue and yellow in reading order,
 * under enough ink to make it as hard to pack and unpack as a real one.
 */
export async function painted({ width, height, type }) {
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  for (const [quarter, colour] of ['#d88', '#8d8', '#88d', '#dd8'].entries()) {
    pen.fillStyle = colour;
    pen.fillRect((quarter % 2) * (width / 2), (quarter >> 1) * (height / 2), width / 2, height / 2);
  }
  pen.fillStyle = '#0003';
  pen.font = '14px serif';
  for (let y = 20; y < height; y += 40) for (let x = 0; x < width; x += 100) pen.fillText(`${x},${y}`, x, y);
  const reader = new FileReader();
  reader.readAsDataURL(await pen.canvas.convertToBlob({ type }));
  await new Promise((resolve) => (reader.onload = resolve));
  return reader.result.split(',')[1];
}

/** That map, as a file for `setFiles`. */
export async function paint(page, { width, height, type = 'image/png' }) {
  const buffer = Buffer.from(await page.evaluate(painted, { width, height, type }), 'base64');
  return { name: 'map', mimeType: type, buffer };
}

export async function choosePicture(dm, file, button = 'Choose a picture') {
  const choosing = dm.page.waitForEvent('filechooser');
  await dm.tap(button);
  await (await choosing).setFiles(file);
}
