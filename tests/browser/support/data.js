import { readFile } from 'node:fs/promises';
import { expect, press } from './lab.js';

export async function chooseFile(lab, name, content) {
  await lab.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
}

export async function dropFile(target, name, text) {
  const dataTransfer = await target.page().evaluateHandle(
    ([fileName, content]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], fileName));
      return transfer;
    },
    [name, text],
  );
  await target.dispatchEvent('drop', { dataTransfer });
}

/** The dialog stays until the solver has chosen a γ for the points. */
export async function usePoints(lab) {
  await press(lab, 'Use these points');
  await expect(lab.getByRole('dialog')).toHaveCount(0);
}

/** The bytes of a file from the open Export dialog. */
export async function exported(lab, format, name) {
  await press(lab, format);
  const [download] = await Promise.all([lab.page().waitForEvent('download'), press(lab, `Download ${name}`)]);
  return readFile(await download.path());
}

/** A table of any size whose values do not compress. */
export function twoClusters(rows, extra) {
  const x = Array.from({ length: rows }, (_, row) => [Math.sin(row) + 3 * (row % 2), Math.cos(row)]);
  return { kind: 'table', x, y: x.map((_, row) => 2 * (row % 2) - 1), ...extra };
}

/** In any page: each entry of the database, as text. */
export async function databaseEntries() {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const database = await done(indexedDB.open('margin-lab'));
  const entries = await done(database.transaction('data').objectStore('data').getAll());
  const asText = (_, value) => (value instanceof ArrayBuffer ? new TextDecoder().decode(value) : value);
  return entries.map((entry) => JSON.stringify(entry, asText));
}
