// Takes the place of the packages that MQTT.js loads, and that the options in relay.ts leave idle: pack.sh lists
// them. Of those it only asks `debug` for a logger, and `lru-cache` for a cache of topic aliases, which stays empty.
export = Object.assign(() => () => undefined, { LRUCache: Object });
