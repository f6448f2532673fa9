import { type ConsoleReply, checkScript } from '../../console/run.ts';
import type { GameEvent } from '../../protocol/events.ts';
import type { RealmOptions } from '../options.ts';
import { loadSetup } from '../setup.ts';
import { openHeadless, type Timed } from './headless-realm.ts';

export interface Script {
  file: string;
  text: string;
}

export type ScriptOutput = (record: Timed<GameEvent | ConsoleReply>) => void;

/** Runs console lines one after another, with no sockets and as fast as it can. None is run unless all can be parsed. */
export async function runScript(options: RealmOptions, { file, text }: Script, output: ScriptOutput): Promise<void> {
  const setup = await loadSetup(options);
  const lines = checkScript(file, text, setup.content.plugins);
  const realm = await openHeadless(options, setup, 0, (opened) => opened.on('event', output));
  try {
    for (const line of lines) {
      const reply = await realm.console(line);
      output({ t: realm.seconds, ...reply });
    }
    if (setup.lasts) await realm.save();
  } finally {
    await realm.close();
  }
}
