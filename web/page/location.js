// Where the page finds itself.

export const PLAYGROUND_HASH = '#playground';

export const isFramed = () => window.top !== window;

export const wasReloaded = () =>
  performance.getEntriesByType('navigation').some((entry) => 'type' in entry && entry.type === 'reload');

/** Whether the page is its folder's index, and so has the site's other files beside it. */
export const isFolderIndex = () => /\/(index\.html)?$/.test(location.pathname);
