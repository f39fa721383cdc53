// Safari, and so every browser on an iPhone, clears the storage of a site that it has not opened for seven days.
import { sayBetweenFlights } from "./messages";
import { tr } from "./translation";

const toldKey = "kirkwood-told-of-forgetting";

/** For when there is something to lose. It is said once, and not to a game that has been installed. */
export function warnOfForgetting(): void {
    const { vendor, standalone } = navigator as { vendor?: string; standalone?: boolean };
    try {
        if (
            vendor?.toLowerCase().startsWith("apple") &&
            !standalone &&
            localStorage.getItem(toldKey) === null
        ) {
            localStorage.setItem(toldKey, "yes");
            sayBetweenFlights(
                tr(
                    "Safari forgets a site's data after seven days without a visit, unless the site is on the " +
                        "Home Screen or in the Dock. To keep a copy, or to take it there, see Options > Your data.",
                ),
            );
        }
    } catch {
        // Storage is denied, which has a message of its own.
    }
}
