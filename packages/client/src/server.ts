import { base64 } from '@scure/base';
import { RainforestError, reportedError } from './errors.ts';

/** Long enough for 8 MiB on a slow line, so that only a dead connection reaches it. */
const TIMEOUT_MS = 180_000;

interface Answer<Data> {
  data?: Data;
  errors?: { message: string; extensions?: { code?: string } }[];
  error?: { message: string; code: string };
}

/** A library's HTTP endpoint. Nothing that it says is trusted with a secret. */
export class Server {
  readonly url: URL;

  constructor(url: string) {
    const parsed = URL.canParse(url) ? new URL(url) : undefined;
    if (parsed?.protocol !== 'http:' && parsed?.protocol !== 'https:') {
      throw new RainforestError('BAD_INPUT', 'The library’s address must start with http:// or https://.');
    }
    this.url = new URL(parsed.origin);
  }

  async graphql<Data>(query: string, variables: object = {}): Promise<Data> {
    const body = await this.request('/graphql', jsonPost({ query, variables }));
    const answer = parseAnswer<Data>(body);
    if (answer.errors ?? !answer.data) throw this.#failure(answer);
    return answer.data as Data;
  }

  async carry(action: string, sealed: Uint8Array, kind: 'read' | 'write'): Promise<Uint8Array> {
    const { reply } = await this.graphql<{ reply: string }>(
      `${kind === 'write' ? 'mutation' : 'query'} ($request: Base64!) { reply: ${action}(request: $request) }`,
      { request: base64.encode(sealed) },
    );
    return base64.decode(reply);
  }

  /** Returns the whole body of a successful answer. */
  async request(path: string, init: RequestInit): Promise<Uint8Array<ArrayBuffer>> {
    let response: Response;
    let body: Uint8Array<ArrayBuffer>;
    try {
      response = await fetch(new URL(path, this.url), { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
      body = new Uint8Array(await response.arrayBuffer());
    } catch (cause) {
      throw new RainforestError('UNAVAILABLE', `The library at ${this.url.origin} is unreachable.`, {
        cause,
      });
    }
    if (!response.ok) throw this.#failure(parseAnswer(body));
    return body;
  }

  #failure({ error, errors }: Answer<unknown>): RainforestError {
    if (error?.message) return reportedError(error.code, error.message);
    if (errors?.[0]) return reportedError(errors[0].extensions?.code, errors[0].message);
    return new RainforestError(
      'UNAVAILABLE',
      `The server at ${this.url.origin} does not answer as a library.`,
    );
  }
}

export function jsonPost(value: object, headers: Record<string, string> = {}): RequestInit {
  return {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify(value),
  };
}

/** A proxy in front of the library may answer with a page of its own. */
function parseAnswer<Data>(body: Uint8Array): Answer<Data> {
  try {
    return { ...(JSON.parse(new TextDecoder().decode(body)) as Answer<Data>) };
  } catch {
    return {};
  }
}
