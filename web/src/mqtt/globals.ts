// The globals of Node's that MQTT.js and its streams expect.
import process from "process";

// The package's own waits for a timer, which would hold messages back, and in a hidden tab for a whole second.
process.nextTick = (call: (...values: unknown[]) => void, ...values: unknown[]) => {
    queueMicrotask(() => {
        call(...values);
    });
};

export { Buffer } from "buffer";
export { process };
