// Which tabs of the game are open. Each holds a Web Lock of its own name, which the browser frees however the
// tab ends. A page on plain HTTP has no Web Locks, and takes itself for the only tab.

export function randomName(): string {
    return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

export const thisTab = `kirkwood-${randomName()}`;

const locks = navigator.locks as LockManager | undefined;

function announce(): void {
    const closed = new Promise((resolve) => {
        addEventListener("pagehide", resolve, { once: true });
    });
    locks?.request(thisTab, () => closed).catch(() => undefined);
}

announce();
addEventListener("pageshow", (event) => {
    if (event.persisted) {
        announce();
    }
});

export async function otherTabs(): Promise<Set<string | undefined>> {
    const snapshot = await locks?.query().catch(() => undefined);
    return new Set(snapshot?.held?.map((lock) => lock.name).filter((name) => name !== thisTab));
}
