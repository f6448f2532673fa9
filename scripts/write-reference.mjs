// Writes docs/reference.md from the code. With --check, it only says whether the page is current.
import { readFileSync, writeFileSync } from 'node:fs';
import { LINE_KINDS } from '../src/console/parse.ts';
import { typedCommandHelp } from '../src/game/typed-commands.ts';
import { eventTable } from './reference/events.mjs';
import { code, table } from './reference/markdown.mjs';
import { pluginApi } from './reference/plugin-api.mjs';
import { inRoot } from './reference/program.mjs';
import { commandTable, settingTable } from './reference/schemas.mjs';

const PAGE = inRoot('docs/reference.md');
const lines = LINE_KINDS.map(({ usage, summary }) => [code(usage), summary]);
const commands = [...typedCommandHelp(null).matchAll(/^(.+)\n +(.+)$/gm)].map(([, usage, does]) => [code(usage), does]);

const page = `# Reference

This page is made from the code. For flags, see \`muster COMMAND --help\`.

## Settings

A dotted name is a nested key of the [settings file](operating.md#change-the-settings).

${settingTable()}

## Console lines

[The console](console.md) explains where they are typed, and how.

${table(['Line', 'Does'], lines)}

## Players' commands

${table(['Command', 'Does'], commands)}

## Events

Each has a \`type\`, and in scripts, \`--events\` files and the library also \`t\`, the realm seconds since the run began. \`actor\` and \`target\` are names. Where no \`actor\` is listed, it is empty. A field marked \`?\` may be missing.

${eventTable()}

## Commands for programs

These are the objects that \`send\` takes in [the library](library.md) and on [the players' socket](protocol.md), and that a plug-in's bots send. For example:

\`\`\`js
await realm.send('Ann', { type: 'emote', emote: 'wave', target: null });
\`\`\`

A field marked \`?\` may be left out. All others must be given, also where they may be \`null\`.

${commandTable()}

## Plug-in API

[Plug-ins](plugins.md) explains these with examples. \`S['character']\` and the like stand for the state that the plug-in has declared. A \`Point\` is \`{ x, y }\`, in tiles. A \`PlayerCommand\` is one of the [commands for programs](#commands-for-programs).

${pluginApi()}
`;

if (!process.argv.includes('--check')) writeFileSync(PAGE, page);
else if (readFileSync(PAGE, 'utf8').replaceAll('\r\n', '\n') !== page) {
  console.error('docs/reference.md is out of date. Run "npm run reference".');
  process.exitCode = 1;
}
