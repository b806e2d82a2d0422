export const THEME_KEY = 'rainforest.theme';

/** Runs before the first paint, so that a chosen theme never flashes the other. */
export const THEME_SCRIPT = `if (localStorage['${THEME_KEY}']) document.documentElement.dataset.theme = localStorage['${THEME_KEY}'];`;
