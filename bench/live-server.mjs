// A realm in a process of its own, which takes console lines from the process that forked it.
import { startRealm } from '../dist/index.js';

const realm = await startRealm(JSON.parse(process.argv[2]));
process.on('message', async (lines) => process.send(await Promise.all(lines.map((line) => realm.console(line)))));
process.on('disconnect', () => realm.stop());
process.send(realm.url);
