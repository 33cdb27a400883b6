import * as v from 'valibot';
import { Disk, type Files } from '../../../emu/disk/disk.ts';
import type { Listing } from '../../collection/collection.ts';
import type { FileStore, StoredFile } from '../../table/storage/file-store.ts';

const SCHEMA = v.object({ files: v.array(v.tuple([v.string(), v.string()])) });

export const programDataFile = ({ fileStem }: Listing): StoredFile<v.InferOutput<typeof SCHEMA>> => ({
  name: `${fileStem}.DAT`,
  format: { version: 1, schema: SCHEMA, empty: { files: [] } },
});

/** A program's own disk, kept as one file of ours. It may use any names, and cannot reach the scores or the accounts. */
export function programDisk(fileStore: FileStore, listing: Listing): Disk {
  const file = programDataFile(listing);
  const read = (): Files => new Map(fileStore.read(file).files);
  return new Disk(read(), {
    async change(change) {
      fileStore.update(file, (stored) => {
        const files = new Map(stored.files);
        change(files);
        return { files: [...files] };
      });
      return read();
    },
  });
}
