// The part of MQTT.js that the page uses. Its own bundle for browsers is nearly twice the size, so pack.sh makes
// this one, inside a function that is first called when a player hosts or joins.
// It is a .cts so that esbuild finds the default export of a CommonJS module where TypeScript does.
export { Buffer } from "buffer";
export { default as MqttClient } from "mqtt/lib/client";
export { browserStreamBuilder } from "mqtt/lib/connect/ws";
