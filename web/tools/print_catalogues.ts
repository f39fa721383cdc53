// Prints the .mo files of a folder as the JSON that src/translation.ts reads. Usage: print_catalogues FOLDER
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { readCatalogue } from "./catalogue";

const [folder = ""] = process.argv.slice(2);
const catalogues = readdirSync(folder)
    .filter((name) => name.endsWith(".mo"))
    .sort()
    .map((name) => [basename(name, ".mo"), readCatalogue(readFileSync(join(folder, name)))] as const);

// No translation may end the element that it is in.
console.log(JSON.stringify(Object.fromEntries(catalogues)).replaceAll("<", "\\u003c"));
