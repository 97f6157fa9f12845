// One lesson file, as scenes: each is a figure and the text that it stays beside.

import * as fences from './fences.js';
import { FRONT_MATTER, readFields } from './fields.js';
import { linesBefore, Mistake } from './mistake.js';
import { blocksOf, renderBlock } from './prose.js';

/** @import { Claim, Context } from './prose.js' */
/** @typedef {ReturnType<typeof fences.challenge>} ChallengeScene */
/**
 * @typedef {Pick<ChallengeScene, 'figure' | 'lead'> & Partial<ChallengeScene>
 *   & { rest: (string | ReturnType<typeof fences.derivation>)[], claims: Claim[], line: number }} Scene
 */

/** @type {(block: ReturnType<typeof blocksOf>[number] | undefined) => { kind: string, title: string }} */
function kindOf(block) {
  const token = block?.tokens[0];
  if (token?.type !== 'fence') return { kind: token?.type === 'heading_open' ? 'heading' : 'prose', title: '' };
  const [kind, ...words] = token.info.trim().split(' ');
  if (/^```/m.test(token.content)) throw new Mistake(block?.line ?? 1, 'This fence is never closed.');
  if (['figure', 'derivation', 'challenge'].includes(kind)) return { kind, title: words.join(' ') };
  throw new Mistake(block?.line ?? 1, `A fence is a figure, a derivation or a challenge, and not “${kind}”.`);
}

/**
 * @param {string} text
 * @param {Omit<fences.FenceContext, 'front' | 'claims'>} course
 */
export function compileLesson(text, course) {
  const head = /^---\n(.*?\n)---\n/s.exec(text);
  if (!head) throw new Mistake(1, 'A lesson opens with its title and summary, between two lines of ---.');
  const front = readFields(FRONT_MATTER, head[1], 1);
  const blocks = blocksOf('\n'.repeat(linesBefore(head[0])) + text.slice(head[0].length));
  /** @type {Scene[]} */
  const scenes = [];
  /** @type {Context & fences.FenceContext} */
  let context = { ...course, front, claims: [] };
  let heading = '';
  let wantsLead = false;

  for (const [at, block] of blocks.entries()) {
    const [{ kind, title }, { line }, { content, tag }] = [kindOf(block), block, block.tokens[0]];
    const scene = scenes.at(-1);
    if (tag === 'h1') throw new Mistake(line, 'The title is the only first-level heading. Use ##.');
    if (kind === 'figure' || kind === 'challenge') {
      context = { ...context, claims: [] };
      const made =
        kind === 'figure'
          ? { figure: fences.figure(content, line, context), lead: heading }
          : fences.challenge(content, line, context);
      if ('challenge' in made && scenes.some(({ challenge }) => challenge?.id === made.challenge.id)) {
        throw new Mistake(line, `Another challenge here has the id “${made.challenge.id}”.`);
      }
      scenes.push({ ...made, rest: [], claims: context.claims, line });
      [heading, wantsLead] = ['', kind === 'figure'];
    } else if (kind === 'heading' && kindOf(blocks[at + 1]).kind === 'figure') heading = renderBlock(block, context);
    else if (!scene) throw new Mistake(line, 'A lesson opens with a figure, so that its text has one to stand beside.');
    else {
      const part =
        kind === 'derivation' ? fences.derivation(title, content, line, context) : renderBlock(block, context);
      if (typeof part !== 'string') scene.rest.push(part);
      else if (wantsLead && kind === 'prose') scene.lead += part;
      else scene.rest.push(typeof scene.rest.at(-1) === 'string' ? scene.rest.pop() + part : part);
      wantsLead = false;
    }
  }
  if (scenes.length === 0) throw new Mistake(linesBefore(text), 'A lesson needs at least one figure.');
  return { title: front.fields.title, summary: front.fields.summary, scenes };
}
