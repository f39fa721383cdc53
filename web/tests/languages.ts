// The game and the page follow the browser's language. The words are those of languages/de.po.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { readCatalogue } from "../tools/catalogue";
import { browserName, launch, type Tab, until, Visit } from "./tab";

function inGerman(english: string): string {
    const compiled = execFileSync("msgfmt", ["--endianness=little", "-o", "-", "languages/de.po"]);
    const words = readCatalogue(compiled)[english];
    assert.ok(words !== undefined && words !== english, `German has no words of its own for '${english}'`);
    return words;
}

async function expectPageIn(tab: Tab, language: string, turnWords: string): Promise<void> {
    await until(`the page is in ${language}`, () =>
        tab.page.evaluate((code) => document.documentElement.lang === code, language),
    );
    assert.equal(await tab.page.$eval("#turn-words", (words) => words.textContent), turnWords);
}

void test(
    "A German browser gets a German title and German messages, unless a link or the options say otherwise",
    Visit.of(async (visit) => {
        const turn = "Turn your phone on its side to play.";
        const noWebGl = "Kirkwood needs WebGL 2, which this browser lacks or has turned off.";
        const prepare = (): void => {
            HTMLCanvasElement.prototype.getContext = () => null;
        };
        const inBrowser = await launch(browserName, "cy,de-AT,en");
        try {
            const bare = await visit.open("", { inBrowser, prepare, waits: false });
            await until("it says so in German", async () =>
                (await bare.messages()).includes(inGerman(noWebGl)),
            );
            await expectPageIn(bare, "de", inGerman(turn));
            await expectPageIn(
                await visit.open("?language=en", { inBrowser, prepare, waits: false }),
                "en",
                turn,
            );

            const tab = await visit.open("", { inBrowser });
            await tab.choose(inGerman("Options"));
            await expectPageIn(tab, "de", inGerman(turn));
            await tab.choose(inGerman("Language")); // English follows Automatic.
            await expectPageIn(tab, "en", turn);
        } finally {
            await Promise.all((await inBrowser.pages()).map((page) => page.close()));
            await inBrowser.close();
        }

        const linked = await visit.open("?language=de&mode=bolt");
        const refusal = inGerman("This address is not one of the game's, so here is the title. {cause}.");
        assert.ok((await linked.messages()).startsWith(refusal.slice(0, refusal.indexOf("{"))));
        await linked.target(inGerman("Options"));
    }),
);
