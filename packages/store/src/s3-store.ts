import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { paginateListObjectsV2, S3, S3ServiceException } from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import { RainforestError } from '@rainforest/client/errors';
import { isKey } from './keys.ts';
import type { Contents, Entry, Store, Value } from './store.ts';

const ABSENT = ['NoSuchKey', 'NotFound'];
const CHANGED = ['PreconditionFailed', 'ConditionalRequestConflict', 'NoSuchKey'];
/** Each download holds one while it lasts. */
const SOCKETS = { maxSockets: 1000 };

/** The server must support conditional writes. */
export class S3Store implements Store {
  readonly location: string;
  readonly #client = connect(process.env);
  readonly #bucket: string;
  readonly #prefix: string;

  constructor(location: string) {
    const [bucket, ...path] = location.slice('s3://'.length).split('/').filter(Boolean);
    if (!bucket)
      throw new RainforestError('BAD_INPUT', 'An S3 store is written s3://BUCKET or s3://BUCKET/PREFIX.');
    this.#bucket = bucket;
    this.#prefix = path.map((part) => `${part}/`).join('');
    this.location = `s3://${[bucket, ...path].join('/')}`;
  }

  async stat(key: string): Promise<Entry | undefined> {
    const head = await this.#unless(ABSENT, this.#client.headObject(this.#at(key)));
    return head && { key, size: head.ContentLength ?? 0, writtenAt: head.LastModified ?? new Date() };
  }

  async read(key: string, range?: { start: number; end: number }): Promise<Readable | undefined> {
    const Range = range && `bytes=${range.start}-${range.end}`;
    return (await this.#unless(ABSENT, this.#client.getObject({ ...this.#at(key), Range })))?.Body as
      Readable | undefined;
  }

  async get(key: string): Promise<Value | undefined> {
    const object = await this.#unless(ABSENT, this.#client.getObject(this.#at(key)));
    if (!object) return undefined;
    const contents = await buffer(object.Body as Readable);
    return { contents, writtenAt: object.LastModified ?? new Date(), version: object.ETag ?? '' };
  }

  async put(key: string, contents: Contents): Promise<void> {
    const params = { ...this.#at(key), Body: Readable.from(contents, { objectMode: false }) };
    await this.#unless([], new Upload({ client: this.#client, params, queueSize: 2 }).done());
  }

  async swap(key: string, version: string | undefined, Body: Buffer): Promise<boolean> {
    const condition = version === undefined ? { IfNoneMatch: '*' } : { IfMatch: version };
    return (
      (await this.#unless(CHANGED, this.#client.putObject({ ...this.#at(key), ...condition, Body }))) !==
      undefined
    );
  }

  async delete(key: string): Promise<void> {
    await this.#unless(ABSENT, this.#client.deleteObject(this.#at(key)));
  }

  async *list(prefix: string): AsyncGenerator<Entry> {
    const query = { Bucket: this.#bucket, Prefix: this.#prefix + prefix };
    try {
      for await (const { Contents = [] } of paginateListObjectsV2({ client: this.#client }, query)) {
        for (const { Key = '', Size = 0, LastModified = new Date() } of Contents) {
          const key = Key.slice(this.#prefix.length);
          if (isKey(key)) yield { key, size: Size, writtenAt: LastModified };
        }
      }
    } catch (error) {
      throw this.#failure(error);
    }
  }

  #at(key: string): { Bucket: string; Key: string } {
    return { Bucket: this.#bucket, Key: this.#prefix + key };
  }

  /** Undefined after one of the expected refusals. */
  async #unless<Answer>(expected: string[], request: Promise<Answer>): Promise<Answer | undefined> {
    try {
      return await request;
    } catch (error) {
      if (error instanceof S3ServiceException && expected.includes(error.name)) return undefined;
      throw this.#failure(error);
    }
  }

  /** Names only the kind of failure, since callers of the API see it. */
  #failure(cause: unknown): RainforestError {
    if (cause instanceof RainforestError) return cause;
    const { code, name } = cause as NodeJS.ErrnoException;
    return new RainforestError('UNAVAILABLE', `The library's S3 store failed (${code ?? name}).`, { cause });
  }
}

/** The keys are given outright, so that the SDK never asks a cloud's metadata service for some. */
function connect(env: NodeJS.ProcessEnv): S3 {
  const {
    AWS_ACCESS_KEY_ID: accessKeyId,
    AWS_SECRET_ACCESS_KEY: secretAccessKey,
    AWS_ENDPOINT_URL: endpoint,
  } = env;
  if (!accessKeyId || !secretAccessKey) {
    throw new RainforestError('BAD_INPUT', 'An S3 store needs AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.');
  }
  return new S3({
    credentials: { accessKeyId, secretAccessKey, sessionToken: env.AWS_SESSION_TOKEN },
    region: env.AWS_REGION ?? 'us-east-1',
    endpoint,
    forcePathStyle: endpoint !== undefined,
    defaultsMode: 'standard',
    // Many servers other than Amazon's lack its newer checksums.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: {
      connectionTimeout: 5000,
      socketTimeout: 120_000,
      httpAgent: SOCKETS,
      httpsAgent: SOCKETS,
    },
  });
}
