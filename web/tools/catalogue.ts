/** The entries of what `msgfmt --endianness=little` has compiled, by their context and their English. */
export function readCatalogue(compiled: Buffer): Record<string, string> {
    const text = (table: number, row: number): string => {
        const place = compiled.readUInt32LE(table) + 8 * row;
        const start = compiled.readUInt32LE(place + 4);
        return compiled.toString("utf8", start, start + compiled.readUInt32LE(place));
    };
    const rows = Array.from(
        { length: compiled.readUInt32LE(8) },
        (_, row) => [text(12, row), text(16, row)] as const,
    );
    return Object.fromEntries(rows.filter(([english]) => english !== ""));
}
