import { once } from 'node:events';
import type { Command } from 'commander';
import { z } from 'zod';
import { Assistant } from '../mcp/assistant.ts';
import { RealmClient } from '../remote/realm-client.ts';
import { OptionError } from '../server/options.ts';
import { matching } from './flags.ts';

interface Flags {
  url: string;
  account: string;
  character: string;
}

async function serve({ url, account, character }: Flags, command: Command): Promise<void> {
  const password = process.env.MUSTER_PASSWORD;
  if (!password) throw new OptionError("MUSTER_PASSWORD: must hold the account's password");
  const client = await RealmClient.connect(url);
  try {
    await client.logIn(account, password);
    await client.enter(character);
    const assistant = new Assistant(client);
    // No other command needs the SDK, which is slow to load.
    const [{ newMcpServer }, { serveStdio }] = await Promise.all([
      import('../mcp/server.ts'),
      import('@modelcontextprotocol/server/stdio'),
    ]);
    const server = serveStdio(() => newMcpServer(assistant, command.parent?.version() ?? ''));
    await once(process.stdin, 'end');
    await server.close();
  } finally {
    client.close();
  }
}

export function addMcp(program: Command): void {
  const address = z.url({ protocol: /^https?$/, error: 'must be an address such as http://127.0.0.1:7777' });
  program
    .command('mcp')
    .description(
      'let an assistant play one character in a running realm, as an MCP server on standard input and output',
    )
    .requiredOption('--url <URL>', "the realm's address, as a browser has it", matching(address))
    .requiredOption('--account <NAME>', 'the account, whose password is in the environment variable MUSTER_PASSWORD')
    .requiredOption('--character <NAME>', 'one of its characters')
    .action(serve);
}
