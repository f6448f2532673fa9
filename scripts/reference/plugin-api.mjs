import ts from 'typescript';
import { code, table } from './markdown.mjs';
import { commentOf, exported } from './program.mjs';

const TYPES = {
  'src/plugins/api.ts':
    'Plugin PluginData PluginFile PackIds PluginMigration PluginCommand Ruling PluginHooks PluginJob PluginView PluginLine PluginIntent Activity PluginConcern Plan Move NpcBehaviour BossMechanic PluginEffect Context ZoneLook ZoneContext RealmContext Address BotMind BotSenses RosterEntry MapDetails NpcInfo',
  'src/protocol/zone-tools.ts': 'ZoneTools Being Person Beast MapInfo Chance MechanicTerms',
  'src/protocol/windows.ts': 'PluginText WindowBlock',
};

/** As it is written, less what only the type checker needs. */
const signatureOf = (node) =>
  node
    .getText()
    .replace(/\/\*\*.*?\*\/|readonly |<S>|;$/gs, '')
    .replace(/Readonly<([^>]*)>/g, '$1')
    .replace(/\s+/g, ' ')
    .replace(/\( /g, '(')
    .replace(/,? \)/g, ')');

/** The parser gives the comment before a union's bar to no node. */
function commentBefore(node) {
  const before = node.getSourceFile().text.slice(0, node.getStart());
  return /\/\*\* ([^\n]*) \*\/\s*\|?\s*$/.exec(before)?.[1] ?? '';
}

function partsOf(node) {
  if (ts.isInterfaceDeclaration(node) || ts.isTypeLiteralNode(node)) return [...node.members];
  if (ts.isUnionTypeNode(node)) return [...node.types];
  if (ts.isIntersectionTypeNode(node)) return node.types.flatMap(partsOf);
  return ts.isTypeAliasDeclaration(node) ? partsOf(node.type) : [node];
}

function section(file, name) {
  const symbol = exported(file, name);
  const [node] = symbol.declarations;
  const bases = node.heritageClauses?.[0].types.map((base) => code(signatureOf(base).replace(/^Omit<(\w+).*/, '$1')));
  const inherited = bases ? ` It also has all of ${bases.join(' and ')}.` : '';
  const heading = node.type && ts.isUnionTypeNode(node.type) ? 'One of' : 'Has';
  const rows = partsOf(node).map((part) => [code(signatureOf(part)), commentBefore(part)]);
  return [`### ${name}`, `${commentOf(symbol)}${inherited}`.trim(), table([heading, 'Meaning'], rows)]
    .filter(Boolean)
    .join('\n\n');
}

export function pluginApi() {
  return Object.entries(TYPES)
    .flatMap(([file, names]) => names.split(' ').map((name) => section(file, name)))
    .join('\n\n');
}
