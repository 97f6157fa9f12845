// The stretched test language: English with accents on its letters, and longer. It takes the place of the first
// translation's messages in the built pages. Plain letters are then words that were left out of the messages.

import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import { messageId } from '../../../wasm/base/translations.js';
import { CATALOGUES, TRANSLATED_LANGUAGES } from '../../../web/build/messages.js';
import { poPath, readPo } from '../../../web/build/po-file.js';

export const [STRETCHED] = TRANSLATED_LANGUAGES;

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = [...'áƀçďéƒĝĥíĵķĺṁñóþɋŕšťúṽŵẋýžÁƁÇĎÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŤÚṼŴẊÝŽ'];
const GROWTH = 0.25;

function stretchedWord(word) {
  const letters = [...word].map((letter) => ACCENTED[PLAIN.indexOf(letter)]);
  return [...letters, ...letters.slice(0, Math.round(word.length * GROWTH))].join('');
}

/** Formulas, between dollar signs, stay as they are. */
function stretch(nodes, wasInFormula = false) {
  let isInFormula = wasInFormula;
  for (const node of nodes) {
    for (const { value } of Object.values(node.options ?? {})) stretch(value, isInFormula);
    if (node.type !== TYPE.literal) continue;
    node.value = node.value.replace(/\$|[A-Za-z]+/g, (run) => {
      if (run === '$') isInFormula = !isInFormula;
      return run === '$' || isInFormula ? run : stretchedWord(run);
    });
  }
  return nodes;
}

/** From the catalogues, which another test holds to the sources. */
function stretchedMessages() {
  const entries = Object.keys(CATALOGUES).flatMap((name) => readPo(poPath(STRETCHED, name)));
  return new Map(
    entries.map(({ source, context }) => [
      messageId({ defaultMessage: source, description: context }),
      printAST(stretch(parse(source, { ignoreTag: true }))),
    ]),
  );
}

/** A catalogue is packed JSON under its language's tag, whose keys are the ids of messages. */
function withStretched(html, messages) {
  return html.replace(new RegExp(`(?<="${STRETCHED}":")H4sI[^"]+`, 'g'), (packed) => {
    const ids = Object.keys(JSON.parse(gunzipSync(Buffer.from(packed, 'base64'))));
    if (!ids.every((id) => messages.has(id))) return packed;
    return gzipSync(JSON.stringify(Object.fromEntries(ids.map((id) => [id, messages.get(id)])))).toString('base64');
  });
}

/** From now on, the built pages have it. */
export async function offerStretched(page) {
  const messages = stretchedMessages();
  await page.route(/\/dist\/\w+\.html$/, (route) => {
    const html = readFileSync(new URL(route.request().url()), 'utf8');
    return route.fulfill({ contentType: 'text/html; charset=utf-8', body: withStretched(html, messages) });
  });
}
