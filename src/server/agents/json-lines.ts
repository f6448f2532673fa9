// An environment's requests and answers, as lines of JSON.

import { z } from 'zod';
import { cached } from '../../kernel/cached.ts';
import { messageOf } from '../../kernel/errors.ts';
import { Rejection } from '../../protocol/typed/words.ts';
import type { EntityView } from '../../protocol/views.ts';
import type { AgentEnv } from './env.ts';
import type { StepResult } from './requests.ts';
import { readRequest } from './requests.ts';

const opSchema = z.looseObject({ op: z.enum(['reset', 'step', 'check']) });

/** Agents who see the same thing are given the same object, and so is one agent while the thing does not change. */
const written = new WeakMap<EntityView, string>();

function entityText(entity: EntityView): string {
  return cached(written, entity, JSON.stringify);
}

/** The JSON of an object that is not empty, up to the value of one more field. */
function openedFor(object: object, field: string): string {
  return `${JSON.stringify(object).slice(0, -1)},"${field}":`;
}

/** In pieces that are joined once, as the text is long and each copy of it counts. */
function resultText({ agents, ...result }: StepResult): string {
  const pieces = [openedFor(result, 'agents'), '{'];
  let comma = '';
  for (const [name, { view, ...agent }] of Object.entries(agents)) {
    pieces.push(comma, JSON.stringify(name), ':', openedFor(agent, 'view'));
    comma = ',';
    if (!view) {
      pieces.push('null}');
      continue;
    }
    const { entities, ...rest } = view;
    pieces.push(openedFor(rest, 'entities'), '[');
    for (const [index, entity] of entities.entries()) pieces.push(index === 0 ? '' : ',', entityText(entity));
    pieces.push(']}}');
  }
  pieces.push('}}');
  return pieces.join('');
}

function parsed(line: string): unknown {
  try {
    // Some programs begin a file with a byte order mark, which `trim` removes.
    return JSON.parse(line.trim());
  } catch (error) {
    throw new Rejection('bad-json', `The line is not JSON: ${messageOf(error)}`);
  }
}

export async function answerLine(env: AgentEnv, line: string): Promise<string> {
  try {
    const { op, ...request } = readRequest(opSchema, parsed(line));
    if (op === 'check') return JSON.stringify({ reply: env.check(request) });
    return resultText(op === 'reset' ? await env.reset(request) : env.step(request));
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    return JSON.stringify({ error: error.code, message: error.message });
  }
}
