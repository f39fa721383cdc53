// All text here stays English, since it is the browser's names for keys.
// What is printed on the player's keys. SDL takes a browser's keyboard for a US one.

/** The names that a browser gives to the places of keys, in the order of their USB usage numbers, from 4. */
const places = [
    ...Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ", (letter) => `Key${letter}`),
    ...Array.from("1234567890", (digit) => `Digit${digit}`),
    ...["Enter", "Escape", "Backspace", "Tab", "Space", "Minus", "Equal", "BracketLeft", "BracketRight"],
    ...["Backslash", "IntlHash", "Semicolon", "Quote", "Backquote", "Comma", "Period", "Slash"],
];

const usages = new Map([
    ...places.map((place, i) => [place, 4 + i] as const),
    ...Object.entries({ ArrowRight: 79, ArrowLeft: 80, ArrowDown: 81, ArrowUp: 82, IntlBackslash: 100 }),
]);

/** The game's number for a KeyboardEvent's `code`, if that is an arrow or in the main block of keys. */
export function usageOf(code: string): number | undefined {
    return usages.get(code);
}

interface Keyboard {
    getLayoutMap(): Promise<ReadonlyMap<string, string>>;
}

/**
 * Calls `changed` with pairs of a usage number and a code point. Chromium tells a secure page the whole layout.
 * Other browsers tell only what each key types as it is pressed.
 */
export function followLayout(changed: (characters: [number, number][]) => void): void {
    const characters = new Map<number, number>();
    const learn = (keys: Iterable<[string, string]>): void => {
        let isNew = false;
        for (const [code, text] of keys) {
            const usage = usageOf(code);
            const character = text.toLowerCase().charCodeAt(0);
            // The top row goes by its digits, even where those need Shift.
            if (usage !== undefined && text.length === 1 && !code.startsWith("Digit")) {
                isNew ||= characters.get(usage) !== character;
                characters.set(usage, character);
            }
        }
        if (isNew) {
            changed([...characters]);
        }
    };

    // A page in a frame may be refused.
    const ask = (): void => {
        (navigator as { keyboard?: Keyboard }).keyboard?.getLayoutMap().then(learn, () => undefined);
    };
    ask();
    addEventListener("focus", ask);

    const notePress = (event: KeyboardEvent): void => {
        if (!["Shift", "Control", "Alt", "AltGraph", "Meta"].some((key) => event.getModifierState(key))) {
            learn([[event.code, event.key]]);
        }
    };
    addEventListener("keydown", notePress, { capture: true });
}
