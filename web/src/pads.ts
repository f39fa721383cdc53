// SDL reads the pads' buttons and sticks for the game. This does the rest.
import { dismissMessage, sayBetweenFlights } from "./messages";
import { tr } from "./translation";

/** As the game's PadFamily. */
const families = { xbox: 0, playstation: 1, nintendo: 2 };

// Chromium's id for a pad ends with its maker's USB number, Firefox's starts with it, and Safari's has only a name.
const sony = /vendor: 054c|^0?54c-|dualshock|dualsense|playstation/i;
const nintendo = /vendor: 057e|^0?57e-|^pro controller|joy-con|nintendo/i;

function familyOf({ id }: Gamepad): number {
    if (sony.test(id)) {
        return families.playstation;
    }
    return nintendo.test(id) ? families.nintendo : families.xbox;
}

function nameOf({ id }: Gamepad): string {
    return id.replace(/^[0-9a-f]{1,4}-[0-9a-f]{1,4}-|\s*\([^(]*Vendor: .*$/g, "");
}

function connectedPads(): Gamepad[] {
    // A browser may offer no pads to a page that is not secure, and refuses them to some frames.
    try {
        return navigator.getGamepads().filter((pad) => pad !== null);
    } catch {
        return [];
    }
}

/** The button that is marked B, or Circle. The standard mapping numbers buttons by their places. */
function isBackPressed(pad: Gamepad): boolean {
    return pad.buttons[familyOf(pad) === families.nintendo ? 0 : 1]?.pressed ?? false;
}

export class Pads {
    /** The browser's index of each pad, oldest first, which is also SDL's order. */
    private readonly indices = new Set<number>();
    private readonly warnedOf = new Set<string>();
    private wasBackPressed = false;

    /** Call this just as SDL starts, so that both find the same pads and then hear of the same ones. */
    start(): void {
        for (const { index } of connectedPads()) {
            this.indices.add(index);
        }
        addEventListener("gamepadconnected", ({ gamepad }) => this.indices.add(gamepad.index));
        addEventListener("gamepaddisconnected", ({ gamepad }) => this.indices.delete(gamepad.index));
    }

    familyAt(place: number): number {
        const pad = this.at(place);
        return pad ? familyOf(pad) : families.xbox;
    }

    rumble(place: number, strength: number, duration: number): void {
        // Not every browser has actuators, and a pad with no motors refuses.
        const motors = this.at(place)?.vibrationActuator;
        motors
            ?.playEffect("dual-rumble", { duration, strongMagnitude: strength, weakMagnitude: strength })
            .catch(() => undefined);
    }

    /** For the start of each frame. B dismisses a message, except in flight, where it thrusts. */
    poll(isInFlight: boolean): void {
        const pads = connectedPads();
        const isPressed = pads.some(isBackPressed);
        if (isPressed && !this.wasBackPressed && !isInFlight) {
            dismissMessage();
        }
        this.wasBackPressed = isPressed;

        // Not as it is plugged in: some mice and keyboards claim to be pads too.
        for (const pad of pads.filter(
            ({ id, mapping }) => mapping !== "standard" && !this.warnedOf.has(id),
        )) {
            if (pad.buttons.some((button) => button.pressed)) {
                this.warnedOf.add(pad.id);
                sayBetweenFlights(
                    tr(
                        "This browser does not know the layout of '{pad}', so its buttons may be mixed up. " +
                            "Set them in Options > Controls, or try another browser.",
                        { pad: nameOf(pad) },
                    ),
                );
            }
        }
    }

    private at(place: number): Gamepad | undefined {
        const index = [...this.indices][place];
        return connectedPads().find((pad) => pad.index === index);
    }
}
