import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { power, unitVector } from './arithmetic.ts';

it('raises to whole powers', () => {
  expect([power(7, 0), power(-3, 3), power(0.5, 6), power(2, 30)]).toEqual([1, -27, 1 / 64, 1_073_741_824]);
});

it('gives the cosine and sine all round the circle', () => {
  for (let degrees = -360; degrees <= 720; degrees++) {
    const { x, y } = unitVector(degrees / 360);
    expect(x).toBeCloseTo(Math.cos((degrees * Math.PI) / 180), 14);
    expect(y).toBeCloseTo(Math.sin((degrees * Math.PI) / 180), 14);
  }
});

const DETERMINISTIC = ['kernel', 'content', 'protocol', 'rules', 'nav', 'sim', 'features', 'plugins'];
const EXACT = /^Math\.(abs|ceil|clz32|floor|fround|imul|max|min|round|sign|sqrt|trunc|[A-Z0-9_]+)$/;
/** One orders error messages, and one checks the name of a time zone. */
const OUTSIDE_THE_STATE = [
  'content/pack/problems.ts: a.file.localeCompare',
  'content/settings.ts: Intl.DateTimeFormat',
];

function dependsOnNode(node) {
  if (ts.isPropertyAccessExpression(node)) {
    const text = node.getText();
    return /^Math\.\w+$/.test(text) ? !EXACT.test(text) : /^Intl\.\w+$|\.(localeCompare|toLocale\w+)$/.test(text);
  }
  // Unicode's classes grow with each version, but for that of control characters.
  if (ts.isRegularExpressionLiteral(node)) return /\\p\{(?!Cc\})/i.test(node.text);
  return (
    ts.isBinaryExpression(node) && /^\*\*/.test(node.operatorToken.getText()) && !/^2 \*\* \d+$/.test(node.getText())
  );
}

function findingsIn(text) {
  const found = [];
  const visit = (node) => {
    if (dependsOnNode(node)) found.push(node.getText());
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('file.ts', text, ts.ScriptTarget.Latest, true));
  return found;
}

it('keeps whatever differs between versions of Node out of the tick, the packs and the maps', () => {
  const planted = [
    'a ** 6',
    'a **= 2',
    'Math.hypot',
    'Math.random',
    'a.toLocaleLowerCase',
    'Intl.Collator',
    '/\\p{L}/u',
  ];
  expect(findingsIn(`${planted.join(';')}; 2 ** 32; Math.sqrt(Math.PI)`)).toEqual(planted);

  const source = join(import.meta.dirname, '..');
  const findings = DETERMINISTIC.flatMap((layer) =>
    readdirSync(join(source, layer), { recursive: true })
      .filter((file) => /(?<!\.test|test-support)\.ts$/.test(file))
      .flatMap((file) =>
        findingsIn(readFileSync(join(source, layer, file), 'utf8')).map((text) => `${layer}/${file}: ${text}`),
      ),
  );
  expect(findings.sort()).toEqual(OUTSIDE_THE_STATE);
});
