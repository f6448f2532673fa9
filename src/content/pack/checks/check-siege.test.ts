import { describe, expect, it } from 'vitest';
import { loadPack } from '../load-pack.ts';
import { complaintsOf, folderWith } from '../test-support.ts';
import { TINY_PACK } from '../tiny-test-support.ts';

const extending = (siege) => folderWith({ 'pack.yaml': 'name: Mine\nextends: default\n', 'siege.yaml': siege });

describe("a pack's siege", () => {
  it('is optional', () => {
    expect(loadPack(folderWith(TINY_PACK)).siege).toBe(null);
  });

  it('changes only what it names of the one that it extends', () => {
    const { siege } = loadPack(
      extending('schedule: weekly\ngate: { price: 5 }\nfittings: { lever: { behaviour: inert } }\n'),
    );
    expect(siege).toMatchObject({
      schedule: 'weekly',
      gate: { price: 5, name: 'Castle Gate' },
      fittings: { lever: { behaviour: 'inert', for: 'defenders' } },
    });
  });

  it('has every mistake reported with its line', () => {
    const dir = extending(
      'schedule: daily\njewel: ruby\ngate:\n  posts: [[93, 90], [0, 0]]\nfittings:\n  postern: { posts: [{ at: [93, 90] }], barredBy: 9 }\n',
    );
    expect(complaintsOf(dir, () => loadPack(dir)).join('\n')).toMatch(
      new RegExp(
        [
          'siege.yaml:1.*no schedule "daily"',
          'siege.yaml:2.*no item "ruby"',
          'siege.yaml:4.*a gate must stand in the ward',
          'siege.yaml:4.*nobody can stand at 0,0',
          'siege.yaml:6.*a passage needs "to"',
          'siege.yaml:6.*no statue 9',
          'more levers than gates',
        ]
          .map((complaint) => `(?=[^]*${complaint})`)
          .join(''),
      ),
    );
  });
});
