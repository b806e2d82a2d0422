// What the actions and a book's details declare in proto/. It loads their descriptors, so a first screen avoids it.
import { type DescMethod, getOption } from '@bufbuild/protobuf';
import { MethodOptions_IdempotencyLevel } from '@bufbuild/protobuf/wkt';
import type { DetailName } from './book.ts';
import { BookDetailsSchema, BookSchema } from './gen/rainforest/library/v1/books_pb.ts';
import * as options from './gen/rainforest/library/v1/options_pb.ts';
import { LibraryService } from './gen/rainforest/library/v1/service_pb.ts';

export { Audience } from './gen/rainforest/library/v1/options_pb.ts';

/** options.proto explains the parts. */
export interface Declaration {
  method: DescMethod;
  reads: boolean;
  audience: options.Audience;
  steward: boolean;
  description: string;
  logs: options.LogEvent[];
  archived: boolean;
}

export function declaredActions(): Declaration[] {
  return LibraryService.methods.map((method) => ({
    method,
    reads: method.idempotency === MethodOptions_IdempotencyLevel.NO_SIDE_EFFECTS,
    audience: getOption(method, options.audience),
    steward: getOption(method, options.steward),
    description: getOption(method, options.description),
    logs: getOption(method, options.logs),
    archived: getOption(method, options.archived),
  }));
}

const textRules = new Map<string, options.TextRule>();

export function textRule(name: DetailName | 'otherNames'): options.TextRule {
  const field = name === 'otherNames' ? BookSchema.field[name] : BookDetailsSchema.field[name];
  // An option is decoded each time that it is asked for, and an import asks for every cell.
  const rule = textRules.get(name) ?? getOption(field, options.text);
  textRules.set(name, rule);
  return rule;
}
