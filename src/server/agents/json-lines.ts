// An environment's requests and answers, as lines of JSON.
import { z } from 'zod';
import { messageOf } from '../../kernel/errors.ts';
import { Rejection } from '../../protocol/typed/words.ts';
import type { EntityView } from '../../protocol/views.ts';
import type { AgentEnv } from './env.ts';
import type { AgentResult, StepResult } from './requests.ts';
import { readRequest } from './requests.ts';

const opSchema = z.looseObject({ op: z.enum(['reset', 'step', 'check']) });

/** Agents who see the same thing are given the same object, and so is one agent while the thing does not change. */
const written = new WeakMap<EntityView, string>();

function entityText(entity: EntityView): string {
  const text = written.get(entity) ?? JSON.stringify(entity);
  written.set(entity, text);
  return text;
}

/** The JSON of an object that is not empty, with one more field whose JSON is given. */
function withField(object: object, name: string, json: string): string {
  return `${JSON.stringify(object).slice(0, -1)},"${name}":${json}}`;
}

function agentText({ view, ...rest }: AgentResult): string {
  if (!view) return withField(rest, 'view', 'null');
  const { entities, ...others } = view;
  return withField(rest, 'view', withField(others, 'entities', `[${entities.map(entityText).join(',')}]`));
}

function resultText({ agents, ...rest }: StepResult): string {
  const texts = Object.entries(agents).map(([name, agent]) => `${JSON.stringify(name)}:${agentText(agent)}`);
  return withField(rest, 'agents', `{${texts.join(',')}}`);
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
