import { createInterface } from 'node:readline';
import pLimit from 'p-limit';
import { withoutComment } from '../console/parse.ts';
import { type ConsoleReply, replyText } from '../console/run.ts';

/** Runs the lines of standard input in order. Its end leaves the realm running. Returns the way to close it. */
export function openTerminal(run: (line: string) => Promise<ConsoleReply>, interrupt: () => void): () => void {
  const interactive = process.stdin.isTTY && process.stdout.isTTY;
  const terminal = createInterface({ input: process.stdin, output: interactive ? process.stdout : undefined });
  let open = true;
  const inTurn = pLimit(1);

  const answer = async (line: string): Promise<void> => {
    if (withoutComment(line) !== '') console.log(replyText(await run(line)));
  };
  const prompt = (): void => {
    if (interactive && open) terminal.prompt();
  };
  terminal.on('line', (line) => void inTurn(() => answer(line).catch(console.error).then(prompt)));
  terminal.on('SIGINT', interrupt);
  terminal.on('error', () => terminal.close());
  terminal.on('close', () => {
    open = false;
  });

  if (interactive) console.error('Type "help" for the console\'s lines. Ctrl-C saves and stops.');
  prompt();
  return () => {
    terminal.close();
    process.stdin.destroy();
  };
}
