/** Those whose accounts this page has closed. Each stays unlocked for a moment after. */
export const closedProfiles = new Set<string>();
