// What the page and its service worker both know of the site's cache.

/** Each site on an origin has a cache of its own. `scope` is the address of its folder. */
export function cacheName(scope: string): string {
    return `kirkwood-site:${scope}`;
}

export const pageFile = "index.html";

/** The header of a cached file that says which version of the game it came with. */
export const versionHeader = "x-kirkwood-version";
