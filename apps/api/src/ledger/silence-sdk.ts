// Fabric's SDK logs to standard output unless it finds a logger here as it loads, so import this before it.
// Its failures reach the caller as errors anyway.
const ignore = (): void => undefined;
Object.assign(globalThis, { hfc: { logger: { debug: ignore, info: ignore, warn: ignore, error: ignore } } });
