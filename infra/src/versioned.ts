import { type ErrorCode, RainforestError } from '@rainforest/protocol/errors';
import { z } from 'zod';

interface Source {
  path: string;
  /** Completes "is not …". */
  kind: string;
  code: ErrorCode;
}

/** Undefined if the JSON is missing or damaged. The parser's error is dropped, as it could quote a secret. */
export function parseRecord<Value>(schema: z.ZodType<Value>, text: string | undefined): Value | undefined {
  try {
    return schema.parse(JSON.parse(text ?? ''));
  } catch {
    return undefined;
  }
}

/** Parses JSON that has a `format`, and tells a newer one from a damaged one. No error quotes the text. */
export function parseVersioned<Value>(
  schema: z.ZodType<Value>,
  format: number,
  text: string,
  { path, kind, code }: Source,
): Value {
  const value = parseRecord(z.unknown(), text);
  const found = z.object({ format: z.int() }).safeParse(value).data?.format ?? 0;
  if (found > format) {
    throw new RainforestError(
      'BAD_INPUT',
      `${path} has format ${found}, and this build reads format ${format}. Use a newer Rainforest.`,
    );
  }
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new RainforestError(code, `${path} is damaged, or is not ${kind}.`);
}
