// Where the page finds itself.

export const PLAYGROUND_HASH = '#playground';

export const isFramed = () => window.top !== window;

/** Whether the page is its folder's index, and so has the site's other files beside it. */
export const isFolderIndex = () => /\/(index\.html)?$/.test(location.pathname);
