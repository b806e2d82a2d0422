import type { Demo } from './demo/demo.ts';

export interface Settings {
  libraryId: string;
  /** Holds the blobs. */
  storeDirectory: string;
  /** Holds only what can be rebuilt, so it may be deleted at any time. */
  cacheDirectory: string;
  /** The page, as Next.js exports it. */
  webDirectory: string;
  /** GraphiQL, as apps/explorer builds it. */
  explorerDirectory: string;
  host: string;
  /** 0 takes any free port. */
  port: number;
  /** Requests a minute from one address, to GraphQL and the REST routes together. Absent or 0 for no limit. */
  rateLimit?: number;
  /** The addresses or networks whose `X-Forwarded-For` is believed. */
  trustedProxies?: string[];
  /** The origins whose pages may call the API, besides its own. */
  allowedOrigins?: string[];
  /** Makes every visitor its librarian. Only for a library that will be thrown away. */
  demo?: Demo;
}

/** Injection tokens for what every module may ask for. */
export const SETTINGS = Symbol('Settings');
export const RELAY = Symbol('Relay');
export const BLOCKS = Symbol('Blocks');
