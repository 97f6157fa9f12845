import { alphaView } from './alpha.js';
import charts from './charts.css';
import { compareView } from './compare/view.js';
import { gapView } from './gap.js';
import { hullsView } from './hulls.js';
import { kernelView } from './kernel/view.js';
import { kktView } from './kkt.js';
import { liftView } from './lift/view.js';
import { marginsView } from './margins/view.js';
import panel from './panel.css';
import { stepView } from './step/view.js';
import layout from './views.css';

/**
 * The views inside the solvers.
 * @type {import('../types.js').Extension}
 */
export const extension = {
  views: [stepView, alphaView, kktView, gapView, kernelView, liftView, marginsView, hullsView, compareView],
  styles: [panel, layout, charts],
};
