import type { Store } from '@rainforest/store';
import type { Demo } from './demo/demo.ts';
import type { TlsFiles } from './http/tls.ts';

export interface Settings {
  libraryId: string;
  /** The one whose API this is. */
  organisation: string;
  store: Store;
  /** Holds only what can be rebuilt, so it may be deleted at any time. */
  cacheDirectory: string;
  /** The page, as Next.js exports it. */
  webDirectory: string;
  /** GraphiQL, as apps/explorer builds it. */
  explorerDirectory: string;
  /** The program that makes thumbnails, as apps/cli bundles it. */
  thumbnailer: string;
  /** The program that answers private fetches, as apps/answerer builds it. */
  answerer: string;
  host: string;
  /** 0 takes any free port. */
  port: number;
  /** Without them it speaks plain HTTP. */
  tls?: TlsFiles;
  /** Requests a minute from one address, to GraphQL, the REST routes, free books, crowds and the checkpoints together. Absent or 0 for no limit. */
  rateLimit?: number;
  /** The addresses or networks whose `X-Forwarded-For` is believed. */
  trustedProxies?: string[];
  /** The addresses or networks that may read `/metrics` on `port`. */
  monitors?: string[];
  /** On loopback, where anyone may read them. */
  metricsPort?: number;
  /** Where the steward listens, for whom it takes messages. */
  stewardUrl?: string;
  /** A further port on loopback, for a steward on this machine. It has no TLS, and no limit on rate. */
  innerPort?: number;
  /** The folders on this machine to which the library writes. It is unhealthy while one has no room. */
  writtenFolders?: string[];
  /** The origins whose pages may call the API, besides its own. */
  allowedOrigins?: string[];
  /** Makes a generation's checkpoint, unless it has one. Only the API beside the data folder can. */
  signRotation?: (generation: number) => Promise<unknown>;
  /** Makes every visitor its librarian. Only for a library that will be thrown away. */
  demo?: Demo;
}

/** Injection tokens for what every module may ask for. */
export const SETTINGS = Symbol('Settings');
export const STORE = Symbol('Store');
export const CALLERS = Symbol('Callers');
export const RELAY = Symbol('Relay');
export const BLOCKS = Symbol('Blocks');
