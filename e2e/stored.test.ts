import { join } from 'node:path';
import { describe, it } from 'vitest';
import { folderWith } from '../src/content/pack/test-support.ts';
import { restoreBackup } from '../src/storage/backups/restore.ts';
import { DataFolder } from '../src/storage/data-folder.ts';
import { expectToGoOn, FORMATS, unpacked } from './stored-support.ts';

describe.each(FORMATS)('with no flag, %s goes on', (format) => {
  it.each(['stopped', 'crashed'])('from a realm that was %s', (sample) =>
    expectToGoOn({ data: unpacked(format, sample) }, format, sample),
  );

  it('from a backup', async () => {
    const data = folderWith({});
    await restoreBackup(new DataFolder(data), join(unpacked(format, 'stopped'), 'realm.backup'));
    await expectToGoOn({ data }, format, 'stopped');
  });
});
