// Usage: serve FOLDER PORT
import { serve } from "./server";

const [folder = "", port = ""] = process.argv.slice(2);
serve(folder, Number(port)).then(
    (server) => {
        console.log(server.address);
    },
    (error: unknown) => {
        console.error(`Cannot serve on port ${port}: ${String(error)}. Another can be given as an argument.`);
        process.exitCode = 1;
    },
);
