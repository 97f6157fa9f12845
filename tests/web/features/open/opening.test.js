import { describe, expect, test } from 'vitest';
import { loadCore } from '../../../../wasm/core.js';
import { asWork, finished } from '../../../../web/engine/work.js';
import { Opening, originOf } from '../../../../web/features/open/opening.js';
import { readFile, startingGamma } from '../../../../web/features/open/worker.js';
import { parseState } from '../../../../web/state/schema.js';
import { Store } from '../../../../web/state/store.js';

const JOBS = { readFile, startingGamma };

/** As much of a Lab as an opening needs, with the worker's jobs run in place. */
function labOf(state = {}) {
  const ignore = () => {};
  return {
    store: new Store(parseState(state), ignore),
    shell: { refresh: ignore, showDialog: ignore, announce: ignore, inLanguage: (work) => work() },
    run: {
      job: async ({ name }, input) => finished(asWork(JOBS[name]({ core: await loadCore(), handedOver: [] }, input))),
    },
  };
}

async function preview(lab, text, asTest = false) {
  const opening = new Opening(lab, asTest);
  await opening.read(new File([text], 'file'));
  // Of more than two classes, these tests keep two.
  if (opening.draft?.usesAll) opening.draft.choose({ sides: opening.draft.sides });
  return opening;
}

test.each([
  [{ data: { kind: 'sheet' } }, 'data.kind'],
  [{ data: 3 }, 'data'],
  [{ axes: 'first' }, 'axes'],
  [{ data: { kind: 'table', x: [], y: [], decimalMark: ';' } }, 'data.decimalMark'],
])('a saved file with %j is refused by the name of the field', async (state, field) => {
  const opening = await preview(labOf(), JSON.stringify({ version: 1, ...state }));
  expect(opening.problem).toContain(`“${field}”`);
});

test('γ suits large units that are kept', async () => {
  const rows = Array.from({ length: 40 }, (_, row) => `${row % 2 ? 90.5 : 70.5},${row < 20 ? 50.5 : 30.5},${row % 2}`);
  const lab = labOf();
  await (await preview(lab, rows.join('\n'))).accept();
  expect(lab.store.state).toMatchObject({ standardise: false, gamma: 0.0049 });
});

describe('the decimal mark of a test file', () => {
  const rowsOf = (rows) => `pay\tmark\tlabel\n${rows.map((row, at) => `${row}\t${'ab'[at % 2]}\n`).join('')}`;
  const COMMAS = ['45.000\t1,5', '12.000\t2'];

  test.each([
    ['follows the training file', COMMAS, ['48.000\t2', '14.000\t3'], [48000, 14000]],
    ['follows one that had no number in doubt', ['45\t1,5', '12\t2'], ['48.000\t2', '14.000\t3'], [48000, 14000]],
    ['follows a decimal point', ['45\t1.5', '12\t2'], ['48,000\t2', '14,000\t3'], [48000, 14000]],
    ['is its own where it shows one', COMMAS, ['48.000\t2.5', '14.000\t3'], [48, 14]],
  ])('%s, after a reload too', async (_, training, tested, pay) => {
    const first = labOf();
    await (await preview(first, rowsOf(training))).accept();
    const lab = labOf(JSON.parse(JSON.stringify(first.store.state)));
    await (await preview(lab, rowsOf(tested), true)).accept();
    expect(lab.store.state.data.test.x.map(([value]) => value)).toEqual(pay);
  });

  test('follows the training file only while it is a test, and yields to the learner', async () => {
    const lab = labOf();
    await (await preview(lab, rowsOf(COMMAS))).accept();
    const opening = await preview(lab, rowsOf(['48.000\t2', '14.000\t3']));
    const firstValue = () => expect.poll(() => !opening.isReading && opening.draft.points.x[0][0]);
    await firstValue().toBe(48);
    opening.chooseRole(true);
    await firstValue().toBe(48000);
    opening.reread({ decimalMark: '.' });
    await firstValue().toBe(48);
  });
});

describe('choosing columns and classes again', () => {
  const FILE = 'u,v,w,label\n1,10,100,a\n2,20,200,a\n,0,0,a\n3,30,300,a\n4,40,400,b\n5,50,500,b\n6,60,600,c\n';
  const ADD = { type: 'add', point: [9, 90], label: 1 };
  const DELETE_AND_RELABEL = [
    { type: 'remove', row: 0 },
    { type: 'relabel', row: 1 },
  ];

  async function labAfter(...edits) {
    const lab = labOf();
    const opening = await preview(lab, FILE);
    opening.draft.tick(['w'], false);
    await opening.accept();
    await (await preview(lab, 'u,v,w,label\n7,70,700,a\n8,80,800,b\n0,0,0,c\n', true)).accept();
    for (const edit of edits) lab.store.dispatch(edit);
    return lab;
  }

  /** Gives what the preview warned of. */
  async function chooseAgain(lab, choose = () => {}) {
    const opening = originOf(lab.store.state.data).copy();
    choose(opening.draft);
    const { losses } = opening.plan;
    await opening.accept();
    expect(parseState(lab.store.state)).toEqual(lab.store.state);
    return losses;
  }

  const columnOf = ({ x }, at) => x.map((point) => point.at(at));

  test('changes nothing when nothing is chosen', async () => {
    const lab = await labAfter(ADD, ...DELETE_AND_RELABEL);
    lab.store.set({ gamma: 3, standardise: false, model: 'svdd', axes: [1, 0], selected: 1 });
    const before = lab.store.state;
    expect([await chooseAgain(lab), lab.store.state]).toEqual([[], before]);
    expect(lab.store.state.data).toBe(before.data);
  });

  test('keeps the edits, the settings and the test file, time after time', async () => {
    const lab = await labAfter(ADD, ...DELETE_AND_RELABEL, { type: 'move', row: 0, point: [2.5, 25] });
    lab.store.set({ gamma: 3, standardise: false, model: 'logistic' });
    expect(await chooseAgain(lab, (draft) => draft.chooseSides({ positive: 'a' }))).toEqual([]);
    expect(await chooseAgain(lab, (draft) => draft.tick(['u'], false))).toEqual([]);
    expect(lab.store.state).toMatchObject({ gamma: 3, standardise: false, model: 'logistic' });
    expect(lab.store.state.data).toMatchObject({
      x: [[25], [0], [30], [40], [50], [90]],
      y: [1, 1, -1, -1, -1, -1],
      test: { x: [[70], [80]], y: [1, -1] },
    });
  });

  test('takes a new feature from both files, and an untouched γ follows', async () => {
    const lab = await labAfter(...DELETE_AND_RELABEL);
    lab.store.set({ axes: [1, 0] });
    expect(await chooseAgain(lab, (draft) => draft.tick(['w'], true))).toEqual([]);
    const { data, gamma, axes } = lab.store.state;
    expect([columnOf(data, 2), data.y, columnOf(data.test, 2)]).toEqual([
      [200, 300, 400, 500],
      [-1, 1, 1, 1],
      [700, 800],
    ]);
    expect([gamma, axes]).toEqual([0.33, [1, 0]]);
  });

  test('keeps moved points under a new feature, and says beforehand that added ones lack it', async () => {
    const lab = await labAfter({ type: 'move', row: 0, point: [0, 0] }, { type: 'move', row: 5, point: [0, 0] }, ADD);
    expect(await chooseAgain(lab, (draft) => draft.tick(['w'], true))).toEqual([expect.stringContaining('1 point')]);
    const { x, test } = lab.store.state.data;
    expect([x.length, x[0], test.x[0]]).toEqual([5, [0, 0, 100], [0, 0, 700]]);
  });

  test('keeps a regression’s edits and weights', async () => {
    const lab = labOf();
    await (await preview(lab, 'id,u,v,price\na,1,10,1.5\nb,2,20,2.5\nc,3,30,3.5\nd,4,40,4.5\n')).accept();
    lab.store.dispatch({ type: 'remove', row: 0 });
    lab.store.dispatch({ type: 'move', row: 0, point: [2, 25], target: 9 });
    lab.store.dispatch({ type: 'add', point: [5, 50], label: 1, target: 7 });
    lab.store.dispatch({ type: 'weigh', row: 2, weight: 3 });
    expect(await chooseAgain(lab, (draft) => draft.tick(['u'], false))).toEqual([]);
    expect(lab.store.state.data).toMatchObject({
      x: [[25], [30], [40], [50]],
      targets: [9, 3.5, 4.5, 7],
      weights: [1, 1, 3, 1],
      lines: [3, 4, 5],
      ids: ['b', 'c', 'd'],
    });
  });

  test('says beforehand that added points leave with their class', async () => {
    const lab = await labAfter(ADD, { type: 'add', point: [8, 8], label: -1 });
    expect(await chooseAgain(lab, (draft) => draft.chooseSides({ positive: 'c' }))).toEqual([
      expect.stringContaining('1 point'),
    ]);
    expect([columnOf(lab.store.state.data, 0), columnOf(lab.store.state.data.test, 0)]).toEqual([
      [1, 2, 3, 6, 8],
      [7, 0],
    ]);
  });

  test('starts afresh with another file', async () => {
    const lab = await labAfter(ADD);
    const opening = originOf(lab.store.state.data).copy();
    await opening.read(new File([FILE], 'other'));
    await opening.accept();
    expect(columnOf(lab.store.state.data, 0)).toEqual([1, 2, 3, 4, 5, 6]);
  });
});
