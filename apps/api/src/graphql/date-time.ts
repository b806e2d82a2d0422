import { GraphQLScalarType } from 'graphql';

/** Only answers hold one, and resolvers give it as text already. */
export const DateTime = new GraphQLScalarType({
  name: 'DateTime',
  description: 'A moment in UTC, such as `2027-01-15T08:00:00.000Z`.',
  specifiedByURL: 'https://scalars.graphql.org/andimarek/date-time',
});
