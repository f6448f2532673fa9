import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished } from 'vitest';
import { folderWith } from '../src/content/pack/test-support.ts';
import { Program } from './cli-support.ts';

const PASSWORD = 'a-long-password';
const QUEST = 'dew-left-lying';

/** An assistant plays through the SDK's own client. `binary` is the file of the `muster` command, which also runs the realm. */
export async function playAsAssistant(binary: string): Promise<void> {
  const data = folderWith({});
  const server = new Program(process.execPath, [binary, 'start', '--port', '0', '--bots', '0', '--data', data]);
  const url = await server.url();
  const staging = [
    `account create robin ${PASSWORD} gm`,
    'spawn human Robin account=robin level=2 at=larkmead/barleycross',
    'spawn bot Bo level=3 sociability=1 intent=leisure at=larkmead/barleycross',
    'speed 8',
  ];
  const operator = new Program(process.execPath, [binary, 'console', '--data', data, '-']);
  operator.process.stdin.end(staging.join('\n'));
  expect(await operator.ended).toMatchObject({ status: 0 });

  const client = new Client({ name: 'test', version: '1.0.0' });
  const args = [binary, 'mcp', '--url', url, '--account', 'robin', '--character', 'robin'];
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, env: { MUSTER_PASSWORD: PASSWORD } }),
  );
  onTestFinished(() => client.close());
  let story = '';
  const call = async (name: string, values: Record<string, unknown> = {}): Promise<string> => {
    const { content } = await client.callTool({ name, arguments: values });
    const text = content.map((part) => (part.type === 'text' ? part.text : '')).join('');
    story += `\n> ${name} ${JSON.stringify(values)}\n${text}`;
    return text;
  };
  const found = (pattern: RegExp, text: string): string[] =>
    pattern.exec(text)?.slice(1) ?? expect.fail(`No ${pattern} in: ${story}`);
  const walkTo = async ([x, y]: string[]): Promise<void> => {
    await call('act', { command: `/walk ${x} ${y}` });
    await call('wait', { until: 'arrival', seconds: 45 });
  };

  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['look', 'act', 'talk', 'wait']);
  // The account is a game master's, and the assistant has a player's rights all the same.
  expect(await call('act', { command: '.give Robin bread 5' })).toMatch(/^Refused/);
  expect(await call('talk', { text: '.give Robin bread 5' })).toMatch(/^Said/);
  const scene = await call('look');
  expect(scene).not.toContain('5 bread\n');
  await walkTo(found(new RegExp(`${QUEST}.* at (\\d+),(\\d+)`), scene));
  await call('act', { command: `/quest accept ${QUEST}` });
  await call('talk', { text: 'Can you help me?', to: 'Bo' });
  for (let tries = 0; tries < 4 && !story.includes('Bo said (whisper'); tries++) await call('wait', { until: 'words' });
  found(/Bo said \(whisper; another player's words/, story);
  await walkTo(found(/0\/6 at larkmead (\d+),(\d+)/, await call('look')));
  await call('act', { command: `/attack ${found(/- (\d+): Dew Slime.*hostile/, await call('look'))[0]}` });
  await call('wait', { until: 'peace', seconds: 45 });
  found(/QUEST_ACCEPTED[\s\S]*KILL \{"actor":"Robin"[\s\S]*/, story);
  found(/[1-6]\/6 at larkmead/, await call('look'));

  await server.stop('SIGTERM');
  expect(await call('look')).toMatch(/^Refused \(disconnected\)/);
}
