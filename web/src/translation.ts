// The page's own text, in the player's language. scripts/translations.py collects it with the game's, and pack.sh
// puts just these entries in the page, since some must show before the game runs or without it.
import { element } from "./elements";

/** By a language's code, and then by the English. A context comes before that, as gettext writes it. */
export type Catalogues = Record<string, Record<string, string>>;

type Values = Record<string, string | number>;

const catalogues = JSON.parse(element("catalogues", HTMLScriptElement).text) as Catalogues;
const listeners: (() => void)[] = [];
let inUse = "en";

/** The code that best serves a name such as "pt-PT", as the game's `language_code_for` finds it. */
function codeFor(name: string): string | undefined {
    const partsOf = (locale: string): string[] =>
        locale.trim().toLowerCase().split(".", 1).join().split(/[-_]/);
    const wanted = partsOf(name);
    const codes = ["en", ...Object.keys(catalogues)];
    return (
        codes.find((code) => partsOf(code).join() === wanted.join()) ??
        codes.find((code) => partsOf(code)[0] === wanted[0])
    );
}

/** `code` is one of the game's, such as "pt_BR". */
export function useLanguage(code: string): void {
    if (code !== inUse) {
        inUse = code;
        document.documentElement.lang = code.replace("_", "-");
        for (const changed of listeners) {
            changed();
        }
    }
}

/** Calls `changed` now, and after each change of language. */
export function followLanguage(changed: () => void): void {
    listeners.push(changed);
    changed();
}

function filled(key: string, english: string, values: Values): string {
    const words = catalogues[inUse]?.[key] ?? english;
    return words.replaceAll(/[{](\w+)[}]/g, (whole, name: string) => String(values[name] ?? whole));
}

/** Each name in braces stands for the value of that name. */
export function tr(english: string, values: Values = {}): string {
    return filled(english, english, values);
}

export function tr_in(context: string, english: string, values: Values = {}): string {
    return filled(context + String.fromCharCode(4) + english, english, values);
}

const asked = [...new URLSearchParams(location.search)].filter(([name]) => name.toLowerCase() === "language");
const wanted = [...asked.map(([, value]) => value).reverse(), ...navigator.languages];
useLanguage(wanted.map(codeFor).find(Boolean) ?? "en");
