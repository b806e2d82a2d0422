import { hasCode, RainforestError, reportedError } from '@rainforest/protocol/errors';
import { base64 } from '@scure/base';
import { pause } from './patience.ts';
import { connectionFault, foreignAnswer, rangeDropped } from './proxy-faults.ts';

/** Long enough for 8 MiB on a slow line, so that only a dead connection reaches it. */
const TIMEOUT_MS = 180_000;
/** Two of the API's one-minute windows, and well within the life of a sealed request. */
const MAX_WAIT_SECONDS = 120;
const LARGE_BODY = 2 ** 20;

/** The text of a GraphQL operation. For the compiler alone, it also says what it takes and what it answers. */
export type Operation<Data, Variables> = string & { types?: (variables: Variables) => Data };

type Body = Uint8Array<ArrayBuffer>;

export interface Transfer {
  signal?: AbortSignal;
  /** With all the bytes so far. */
  onReceived?: (bytes: number) => void;
}

export interface ServerOptions {
  /** Makes every request in place of the global `fetch`, for example to record what the server is sent. */
  fetch?: (url: URL, init: RequestInit) => Promise<Response>;
}

type Prepare = () => Promise<RequestInit>;

interface Answer<Data> {
  data?: Data;
  errors?: { message: string; extensions?: { code?: string } }[];
  error?: { message: string; code: string };
}

/** Safari 16 has no `URL.canParse`. */
function parseUrl(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}

/** A library's HTTP endpoint. Nothing that it says is trusted with a secret. */
export class Server {
  readonly url: URL;
  /** With its path, which serves only to explain a failure. */
  readonly #address: URL;
  readonly #options: ServerOptions;
  /** How many writes have been sent, so that the device's catalogue knows when to ask for her changes. */
  writes = 0;

  constructor(url: string, options: ServerOptions = {}) {
    const parsed = parseUrl(url);
    if (parsed?.protocol !== 'http:' && parsed?.protocol !== 'https:') {
      throw new RainforestError('BAD_INPUT', 'The library’s address must start with http:// or https://.');
    }
    this.url = new URL(parsed.origin);
    this.#address = parsed;
    this.#options = options;
  }

  graphql<Data, Variables>(query: Operation<Data, Variables>, variables: NoInfer<Variables>): Promise<Data> {
    return this.#send('/graphql', jsonPost({ query, variables }), (body, status) => {
      const answer = parseAnswer<Data>(body);
      if (answer.errors ?? !answer.data) throw this.#failure(answer, status);
      return answer.data as Data;
    });
  }

  async carry(action: string, sealed: Uint8Array, kind: 'read' | 'write'): Promise<Uint8Array> {
    const { reply } = await this.graphql<{ reply: string }, { request: string }>(
      `${kind === 'write' ? 'mutation' : 'query'} ($request: Base64!) { reply: ${action}(request: $request) }`,
      { request: base64.encode(sealed) },
    ).finally(() => {
      if (kind === 'write') this.writes++;
    });
    return base64.decode(reply);
  }

  /** Returns the whole body of a successful answer. */
  request(path: string, init: RequestInit): Promise<Body> {
    return this.#send(path, init, (body) => body);
  }

  /** As `request`, for a long answer: only silence, or more than `limit` bytes, ends it. `prepare` runs for each attempt. */
  async download(
    path: string,
    prepare: Prepare,
    limit: number,
    { signal, onReceived }: Transfer = {},
  ): Promise<Body> {
    const silence = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    function giveUp(): void {
      silence.abort();
    }
    // Safari 16 has no `AbortSignal.any`.
    signal?.throwIfAborted();
    signal?.addEventListener('abort', giveUp);
    function waitAnew(): void {
      clearTimeout(timer);
      timer = setTimeout(giveUp, TIMEOUT_MS);
    }
    async function attempt(): Promise<RequestInit> {
      waitAnew();
      return {
        ...(await prepare()),
        signal: silence.signal,
      };
    }
    try {
      return await this.#send(
        path,
        attempt,
        (body) => body,
        (bytes) => {
          if (bytes > limit) throw new RainforestError('DAMAGED', 'The library’s answer is too long.');
          waitAnew();
          onReceived?.(bytes);
        },
      );
    } catch (error) {
      silence.abort();
      signal?.throwIfAborted();
      throw error;
    } finally {
      signal?.removeEventListener('abort', giveUp);
      clearTimeout(timer);
    }
  }

  /** Retries RATE_LIMITED alone: the request has done nothing, and only the HTTP answer says how long to wait. */
  async #send<Result>(
    path: string,
    init: RequestInit | Prepare,
    read: (body: Body, status: number) => Result,
    onReceived?: Transfer['onReceived'],
  ): Promise<Result> {
    for (let waited = 0; ;) {
      const request = typeof init === 'function' ? await init() : init;
      const { response, body } = await this.#fetch(path, request, onReceived);
      try {
        if (!response.ok || isPage(response)) throw this.#failure(parseAnswer(body), response.status);
        return read(body, response.status);
      } catch (error) {
        const seconds = Math.max(1, Number(response.headers.get('retry-after')) || 0);
        waited += seconds;
        if (!hasCode(error, 'RATE_LIMITED') || waited > MAX_WAIT_SECONDS) throw error;
        await pause(seconds * 1000, request.signal);
        request.signal?.throwIfAborted();
      }
    }
  }

  async #fetch(
    path: string,
    init: RequestInit,
    onReceived?: Transfer['onReceived'],
  ): Promise<{ response: Response; body: Body }> {
    try {
      const response = await (this.#options.fetch ?? fetch)(new URL(path, this.url), {
        ...init,
        signal: init.signal ?? AbortSignal.timeout(TIMEOUT_MS),
      });
      const range = response.status === 200 && !isPage(response) && new Headers(init.headers).get('range');
      return {
        response,
        body: await (range
          ? wholeIfAsked(response, range)
          : bodyOf(response, response.ok ? onReceived : undefined)),
      };
    } catch (cause) {
      throw cause instanceof RainforestError ? cause : connectionFault(this.url, cause);
    }
  }

  #failure({ error, errors }: Answer<unknown>, status: number): RainforestError {
    const [code, message] = error
      ? [error.code, error.message]
      : [errors?.[0]?.extensions?.code, errors?.[0]?.message];
    // Proxies answer in JSON too, but not with codes like the library's.
    const isOurs = message && (status === 200 || /^[A-Z_]+$/.test(code ?? ''));
    return isOurs ? reportedError(code, message) : foreignAnswer(this.#address, status);
  }
}

export function jsonPost(value: object, headers: Record<string, string> = {}): RequestInit {
  return {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify(value),
  };
}

/** A proxy in front of the library may answer with a page of its own, such as one for signing in. */
function isPage({ headers }: Response): boolean {
  return headers.get('content-type')?.startsWith('text/html') ?? false;
}

function parseAnswer<Data>(body: Uint8Array): Answer<Data> {
  try {
    return { ...(JSON.parse(new TextDecoder().decode(body)) as Answer<Data>) };
  } catch {
    return {};
  }
}

/** A whole blob in place of a range will do only if the range was all of it. No more than that is fetched. */
async function wholeIfAsked(response: Response, range: string): Promise<Body> {
  let wanted = Number(/^bytes=0-(\d+)$/.exec(range)?.[1] ?? -1) + 1;
  const reader = response.body?.getReader();
  const parts: Uint8Array[] = [];
  for (let next = await reader?.read(); next && !next.done; next = await reader?.read()) {
    parts.push(next.value);
    wanted -= next.value.length;
    if (wanted >= 0) continue;
    await reader?.cancel();
    throw rangeDropped();
  }
  return joined(parts);
}

/** Node's `arrayBuffer` copies a body twice, and that garbage slows a long download. */
async function bodyOf(response: Response, onReceived?: Transfer['onReceived']): Promise<Body> {
  const isInParts = onReceived !== undefined || Number(response.headers.get('content-length')) > LARGE_BODY;
  const reader = isInParts && response.body?.getReader();
  if (!reader) return new Uint8Array(await response.arrayBuffer());
  const parts: Uint8Array[] = [];
  let received = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    parts.push(next.value);
    received += next.value.length;
    onReceived?.(received);
  }
  return joined(parts);
}

/** A slow line can bring more parts than a call takes arguments. */
function joined(parts: Uint8Array[]): Body {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let filled = 0;
  for (const part of parts) {
    whole.set(part, filled);
    filled += part.length;
  }
  return whole;
}
