import { Rejection, readDuration, type Words } from '../protocol/typed/words.ts';
import type { ConsoleHost, ScriptControls } from './host.ts';
import type { ConsoleAction, ConsoleLine } from './line.ts';

function scriptOf({ script }: ConsoleHost): ScriptControls {
  if (!script) throw new Rejection('script-only', 'That works only in a script.');
  return script;
}

export const SCRIPTING: readonly ConsoleLine[] = [
  {
    keywords: 'wait',
    usage: 'wait DURATION',
    summary: 'In a script: lets time pass, such as 90s, 10m or 2h.',
    read(words: Words): ConsoleAction {
      const seconds = readDuration('DURATION', words.next('DURATION'));
      return async (host) => {
        await scriptOf(host).wait(seconds);
        return {};
      };
    },
  },
  {
    keywords: 'restart',
    usage: 'restart',
    summary: 'In a script: saves, loads and goes on as after a server restart.',
    read: () => async (host) => {
      await scriptOf(host).restart();
      return {};
    },
  },
];
