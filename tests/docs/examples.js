import { readFileSync } from 'node:fs';

/** The fenced blocks of one language in a page of the docs, or in its section with that heading. */
export function examples(page, language, heading) {
  const text = readFileSync(new URL(`../../${page}`, import.meta.url), 'utf8');
  const section = heading ? text.split(/^#+ /m).find((part) => part.startsWith(`${heading}\n`)) : text;
  const blocks = [...section.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, 'gms'))].map(([, code]) => code);
  if (blocks.length === 0) throw new Error(`${page} has no ${language} example.`);
  return blocks;
}
