import type { Command } from 'commander';
import { Context, retryable, verb } from '../context.ts';
import { day } from '../output.ts';

export function addApiKeyVerbs(program: Command): void {
  const apiKey = verb(
    program,
    'api-key',
    'manage the keys of the REST routes (librarian)',
    'rainforest api-key list',
  );

  retryable(
    verb(apiKey, 'create', 'make a key, which is shown this once', 'rainforest api-key create --name shop'),
  )
    .requiredOption('--name <NAME>', 'what the key is for')
    .action(async ({ name }: { name: string }, command: Command) => {
      const context = new Context(command);
      const created = await (await context.unlock()).apiKeys.create(name, context.writeOptions);
      context.print(created, [created.key]);
    });

  verb(apiKey, 'list', 'list the keys', 'rainforest api-key list').action(
    async (_: unknown, command: Command) => {
      const context = new Context(command);
      const keys = await (await context.unlock()).apiKeys.list();
      const lines = keys.map(
        ({ id, name, createdAt, revokedAt }) =>
          `${id}  ${name}  (${revokedAt ? `revoked ${day(revokedAt)}` : `made ${day(createdAt)}`})`,
      );
      context.print(keys, lines.length > 0 ? lines : ['There are no API keys.']);
    },
  );

  verb(apiKey, 'revoke <ID>', 'end a key for good', 'rainforest api-key revoke 3f9a1c07d2e45b68').action(
    async (id: string, _: unknown, command: Command) => {
      const context = new Context(command);
      await (await context.unlock()).apiKeys.revoke(id);
      context.print({ id }, [`The API key ${id} is revoked.`]);
    },
  );
}
