import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { paginateListObjectsV2, S3, S3ServiceException } from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import { RainforestError } from '@rainforest/protocol/errors';
import { isListed } from './keys.ts';
import { failureOf, lacksConditionalWrites, type Permission } from './s3-failures.ts';
import type { Contents, Entry, Store, Value } from './store.ts';

const ABSENT = ['NoSuchKey', 'NotFound'];
const CHANGED = ['PreconditionFailed', 'ConditionalRequestConflict', 'NoSuchKey'];
/** Each download holds one while it lasts. */
const SOCKETS = { maxSockets: 1000 };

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

  /** Some servers refuse a condition on a write, and others ignore it. */
  async probe(): Promise<void> {
    const key = `probe-${randomUUID()}`;
    await this.holds(key);
    await this.put(key, [Buffer.from('first')]);
    try {
      const first = (await this.get(key))?.version;
      const isSound =
        !(await this.swap(key, undefined, Buffer.from('refused'))) &&
        (await this.swap(key, first, Buffer.from('second'))) &&
        !(await this.swap(key, first, Buffer.from('stale')));
      if (!isSound) throw lacksConditionalWrites();
    } finally {
      await this.delete(key);
    }
  }

  async holds(name: string): Promise<boolean> {
    const query = { Bucket: this.#bucket, Prefix: `${this.#prefix}${name}/`, MaxKeys: 1 };
    const under = await this.#unless([], 'ListBucket', this.#client.listObjectsV2(query));
    return Boolean(under?.Contents?.length) || (await this.stat(name)) !== undefined;
  }

  async stat(key: string): Promise<Entry | undefined> {
    const head = await this.#unless(ABSENT, 'GetObject', this.#client.headObject(this.#at(key)));
    return head && { key, size: head.ContentLength ?? 0, writtenAt: head.LastModified ?? new Date() };
  }

  async read(key: string, range?: { start: number; end: number }): Promise<Readable | undefined> {
    const Range = range && `bytes=${range.start}-${range.end}`;
    return (await this.#unless(ABSENT, 'GetObject', this.#client.getObject({ ...this.#at(key), Range })))
      ?.Body as Readable | undefined;
  }

  async get(key: string): Promise<Value | undefined> {
    const object = await this.#unless(ABSENT, 'GetObject', this.#client.getObject(this.#at(key)));
    if (!object) return undefined;
    const contents = await buffer(object.Body as Readable);
    return { contents, writtenAt: object.LastModified ?? new Date(), version: object.ETag ?? '' };
  }

  async put(key: string, contents: Contents): Promise<void> {
    const params = { ...this.#at(key), Body: Readable.from(contents, { objectMode: false }) };
    await this.#unless([], 'PutObject', new Upload({ client: this.#client, params, queueSize: 2 }).done());
  }

  async swap(key: string, version: string | undefined, Body: Buffer): Promise<boolean> {
    const condition = version === undefined ? { IfNoneMatch: '*' } : { IfMatch: version };
    return (
      (await this.#unless(
        CHANGED,
        'PutObject',
        this.#client.putObject({ ...this.#at(key), ...condition, Body }),
      )) !== undefined
    );
  }

  async delete(key: string): Promise<void> {
    await this.#unless(ABSENT, 'DeleteObject', this.#client.deleteObject(this.#at(key)));
  }

  async *list(prefix: string): AsyncGenerator<Entry> {
    const query = { Bucket: this.#bucket, Prefix: this.#prefix + prefix };
    try {
      for await (const { Contents = [] } of paginateListObjectsV2({ client: this.#client }, query)) {
        for (const { Key = '', Size = 0, LastModified = new Date() } of Contents) {
          const key = Key.slice(this.#prefix.length);
          if (isListed(key)) yield { key, size: Size, writtenAt: LastModified };
        }
      }
    } catch (error) {
      throw failureOf(error, 'ListBucket');
    }
  }

  #at(key: string): { Bucket: string; Key: string } {
    return { Bucket: this.#bucket, Key: this.#prefix + key };
  }

  /** Undefined after one of the expected refusals. */
  async #unless<Answer>(
    expected: string[],
    needed: Permission,
    request: Promise<Answer>,
  ): Promise<Answer | undefined> {
    try {
      return await request;
    } catch (error) {
      if (error instanceof S3ServiceException && expected.includes(error.name)) return undefined;
      throw failureOf(error, needed);
    }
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
