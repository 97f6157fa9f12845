// The course, Practice's topics and the templates in every other language, against the English and the real solver.

import { readdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PACK } from '#lessons';
import { PRACTICE } from '#practice';
import { inLanguage } from '../../../../wasm/base/messages.js';
import { compile } from '../../../../web/app/compiler.js';
import { compileCourse, compileTopics, FOLDERS, readMarkdown } from '../../../../web/build/course.js';
import { TRANSLATED_LANGUAGES } from '../../../../web/build/messages.js';
import { readPo } from '../../../../web/build/po-file.js';
import { prosePath, translationFaults } from '../../../../web/build/translated-prose.js';
import { LESSONS } from '../../../../web/features/lessons/catalogue.js';
import { checkLesson } from '../../../../web/features/lessons/compiler/check.js';
import { compiled, solver } from './support.js';

const KINDS = Object.keys(FOLDERS);
const english = Object.fromEntries(await Promise.all(KINDS.map(async (kind) => [kind, await readMarkdown(kind)])));

const isBlank = (text) => text.startsWith('---') && !text.includes('```');

const WORDS = /^(title|summary|goals|assumes|caption|lead|say|hint|done|also|text|notation|\w+Names?|revision)$/;

/**
 * All of a pack but its words: ids, figures, seeds, conditions, and how many lines each derivation has. A revision is
 * a hash of these and of the names in a figure, which are words.
 */
const skeletonOf = (pack) =>
  JSON.parse(
    JSON.stringify(pack, (key, value) => {
      if (key === 'rest') return value.map((part) => part.lines?.length ?? 0);
      return WORDS.test(key) || (key === 'question' && Array.isArray(value)) ? undefined : value;
    }),
  );

describe.each(TRANSLATED_LANGUAGES)('%s', async (language) => {
  const course = await inLanguage(language, () => compileCourse(compile, language));
  const topics = await inLanguage(language, () => compileTopics(compile, language));

  describe.each(KINDS)('%s', (kind) => {
    test.each(Object.entries(english[kind]))(`${kind}/%s is translated whole, and is up to date`, (name, text) => {
      expect(translationFaults(name, text, readPo(prosePath(language, kind, name)))).toEqual([]);
    });

    test('no translation has outlived its English file', () => {
      const paths = Object.keys(english[kind]).map((name) => prosePath(language, kind, name));
      const files = readdirSync(dirname(paths[0])).filter((file) => file.endsWith('.po'));
      expect(files.sort()).toEqual(paths.map((path) => basename(path)).sort());
    });

    test('a draft that starts from either language has the same problems', async () => {
      const [theirs, ours] = [await readMarkdown(kind, language), english[kind]].map((files) =>
        // The blank assignment has no question yet, and so does not compile.
        skeletonOf(compiled(Object.fromEntries(Object.entries(files).filter(([, text]) => !isBlank(text)))).pack),
      );
      expect(theirs).toEqual(ours);
    });
  });

  test.each(course.lessons.map((lesson) => [lesson.file, lesson]))(
    'every claim of lessons/%s holds',
    async (_, lesson) => {
      // The challenges' conditions are the English ones, which are checked there.
      const scenes = lesson.scenes.map((scene) => ({ ...scene, trials: undefined }));
      expect(await checkLesson({ ...lesson, scenes }, solver)).toEqual([]);
    },
    30_000,
  );

  test('the page’s packs are those that are checked here, and go back to English', () => {
    const { lessons } = PACK;
    inLanguage(language, () => {
      expect({ ...PACK }).toEqual(course.pack);
      expect({ ...PRACTICE }).toEqual(topics.pack);
      expect(PACK.lessons).toBe(PACK.lessons);
      expect(LESSONS.map(({ title }) => title)).toEqual(course.lessons.map(({ title }) => title));
    });
    expect(PACK.lessons).toBe(lessons);
    expect(LESSONS[0].title).toBe('The perceptron');
  });
});
