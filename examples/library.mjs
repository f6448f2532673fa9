// The library: a realm is made, stepped, played, saved, opened again and served.
//   node examples/library.mjs [FOLDER]
import { createRealm } from 'muster-realm';

const data = process.argv[2] ?? './example-realm';

const realm = await createRealm({ data, bots: 50, seed: 7 });
realm.on('event', (event) => {
  if (event.type === 'EMOTE' && event.target === 'Ann') console.log(`${event.t} s: ${event.actor} answers Ann.`);
});
await realm.console('spawn human Ann');
await realm.console('spawn bot Bo intent=rest sociability=1');
await realm.send('Ann', { type: 'emote', emote: 'wave', target: realm.inspect('Bo')?.id ?? null });
realm.step(50);
console.log(`Ann has ${realm.view('Ann')?.entities.length} in view.`);
await realm.save();
await realm.close();

const again = await createRealm({ data });
console.log(again.hash() === realm.hash() ? 'It opens as it was saved.' : 'It has changed!');
const server = await again.serve({ port: 0 });
console.log(`It was served at ${server.url}.`);
await server.stop();
