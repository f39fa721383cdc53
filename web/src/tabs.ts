// Which tabs of the game are open. Each holds a Web Lock of its own name, which the browser frees however the
// tab ends. A page on plain HTTP has no Web Locks, so there each keeps writing the time under its name.

export function randomName(): string {
    return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

export const thisTab = `kirkwood-${randomName()}`;

const locks = navigator.locks as LockManager | undefined;

/** A hidden tab's timers may run only once a minute. */
const longestSilence = 90_000;

/** These fail where storage is denied, and then there is nothing to share. */
async function announce(): Promise<void> {
    const closed = new Promise((resolve) => {
        addEventListener("pagehide", resolve, { once: true });
    });
    if (locks) {
        await locks.request(thisTab, () => closed);
        return;
    }
    const beat = (): void => {
        localStorage.setItem(thisTab, String(Date.now()));
    };
    beat();
    const timer = setInterval(beat, 5000);
    await closed;
    clearInterval(timer);
    localStorage.removeItem(thisTab);
}

async function openTabs(): Promise<(string | undefined)[]> {
    return locks
        ? ((await locks.query()).held ?? []).map((lock) => lock.name)
        : Object.keys(localStorage).filter(
              (name) => Date.now() - Number(localStorage.getItem(name)) < longestSilence,
          );
}

announce().catch(() => undefined);
addEventListener("pageshow", (event) => {
    if (event.persisted) {
        announce().catch(() => undefined);
    }
});

export async function otherTabs(): Promise<Set<string | undefined>> {
    return new Set((await openTabs().catch(() => [])).filter((name) => name !== thisTab));
}
