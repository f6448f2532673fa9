// Writes dist/index.d.ts. Features add to the core's types with `declare module`, which a bundler of types neither
// finds nor resolves. So each file that does is imported, and in the bundle its interfaces merge by their names.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'tsdown';

const ENTRY = 'src/all-types.ts';
const BUNDLE = 'dist/index.d.ts';
const AUGMENTATION = /^declare module ["']\.[^"']+["'] \{\n(.*?)^\}/gms;

export async function bundleTypes() {
  const augmenting = readdirSync('src', { recursive: true })
    .filter((file) => file.endsWith('.ts') && readFileSync(`src/${file}`, 'utf8').match(AUGMENTATION))
    .sort();
  const imports = augmenting.map((file) => `import ${JSON.stringify(`./${file}`)};`);
  writeFileSync(ENTRY, [...imports, "export * from './index.ts';"].join('\n'));
  const options = {
    entry: { index: ENTRY },
    dts: { emitDtsOnly: true, sideEffects: true },
    fixedExtension: false,
    clean: false,
  };
  await build({ ...options, config: false, logLevel: 'error' }).finally(() => rmSync(ENTRY));
  writeFileSync(BUNDLE, readFileSync(BUNDLE, 'utf8').replace(AUGMENTATION, '$1'));
}
