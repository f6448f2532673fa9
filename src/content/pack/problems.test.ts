import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { id } from '../schema/common.ts';
import { describeIssues } from './problems.ts';

const describeFor = (schema, input) => describeIssues(schema.safeParse(input).error);

describe('describeIssues', () => {
  it('gives the field and the cause of each fault', () => {
    const schema = z.strictObject({
      name: z.string(),
      side: z.enum(['left', 'right']),
      steps: z.array(z.strictObject({ x: z.int().min(0), speed: z.number().positive() })),
      bag: z.record(id, z.int()),
    });
    expect(describeFor(schema, { side: 'up', steps: [{ x: -1, speed: 0 }], bag: { Axe: 1, saw: 0.5 } })).toEqual([
      'name: is missing',
      'side: must be one of "left"|"right"',
      'steps[0].x: must be at least 0',
      'steps[0].speed: must be more than 0',
      'bag.Axe: must be lower-case letters, digits and hyphens, starting with a letter',
      'bag.saw: must be a whole number',
    ]);
  });

  it('gives only the cause when the whole value is wrong', () => {
    expect(describeFor(z.array(z.int()), 7)).toEqual(['must be a list']);
  });

  it('keeps a strange key short and on one line', () => {
    const [text] = describeFor(z.strictObject({}), { [`a\nb${'c'.repeat(5000)}`]: 1 });
    expect(text).toMatch(/^"a\\nbc{57}…": is not a known field$/);
  });
});
