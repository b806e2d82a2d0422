import { buildSchema, findBreakingChanges, findDangerousChanges, parse, visit } from 'graphql';

const DESCRIBED = /^((?!Operation)\w+Type|Field|InputValue|EnumValue)Definition$/;

/** What would stop a client of the released schema from working, as sentences. A new default counts too. */
export function breakingChanges(releasedText, presentText) {
  const schemas = [buildSchema(releasedText), buildSchema(presentText)];
  const defaults = findDangerousChanges(...schemas).filter(({ type }) => type === 'ARG_DEFAULT_VALUE_CHANGE');
  return [...findBreakingChanges(...schemas), ...defaults].map(({ description }) => description);
}

/** The types, fields, arguments and enum values that lack a description, such as `Query.book.id`. */
export function undescribed(schemaText) {
  const names = [];
  visit(parse(schemaText), {
    enter(node, _key, _parent, _path, ancestors) {
      if (!DESCRIBED.test(node.kind) || node.description?.value.trim()) return;
      names.push([...ancestors, node].flatMap(({ name }) => name?.value ?? []).join('.'));
    },
  });
  return names;
}
