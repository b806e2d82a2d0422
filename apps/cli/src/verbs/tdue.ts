import { RainforestError, toolkit } from '@rainforest/client';
import type { Command } from 'commander';
import { verb } from '../context.ts';
import { base64, showProgress } from '../output.ts';
import { checkOnePipe, parseJson, readBytes, readText } from '../tool-files.ts';
import { addKeyOptions, deliver, deliverKeys, outOption, publicKeyFile } from '../tool-results.ts';

const FORMAT_VERSION = 1;

/** The bytes themselves, or a JSON body that holds them, such as the answer of /getCiphertext. */
async function readField(path: string, field: 'ciphertext' | 'token'): Promise<Uint8Array> {
  const bytes = await readBytes(path);
  if (bytes.toString('latin1', 0, 1) !== '{') return bytes;
  const { [field]: value } = parseJson(path, bytes.toString()) as Record<string, unknown>;
  if (typeof value === 'string') return Buffer.from(value, 'base64');
  throw new RainforestError('BAD_INPUT', `The input is JSON with no \`${field}\`.`);
}

function deliverCiphertext(command: Command, content: Uint8Array): Promise<void> {
  return deliver(command, { what: 'the ciphertext', content, body: () => ({ ciphertext: base64(content) }) });
}

export function addTdueVerbs(program: Command): void {
  const tdue = verb(
    program,
    'tdue',
    'encrypt under a key that a token can replace, with no decrypting',
    'rainforest tdue keygen --out january.key',
  );

  addKeyOptions(
    verb(tdue, 'keygen', 'make a pair of keys', 'rainforest tdue keygen --out january.key'),
  ).action(async (_: unknown, command: Command) => {
    await deliverKeys(command, { algorithm: 'TDUE', ...(await toolkit.tdue.keygen()) });
  });

  verb(
    tdue,
    'encrypt <FILE>',
    'encrypt up to 33,276 bytes; --json prints the body for /putCiphertext',
    'rainforest tdue encrypt note.txt --key january.key.pub --out note.tdue',
  )
    .requiredOption('--key <FILE>', 'the public key')
    .addOption(outOption('the ciphertext'))
    .action(async (file: string, { key }: { key: string }, command: Command) => {
      checkOnePipe(file, key);
      await deliverCiphertext(
        command,
        await toolkit.tdue.encrypt(await readBytes(key), await readBytes(file)),
      );
    });

  verb(
    tdue,
    'decrypt <FILE>',
    'decrypt a ciphertext, or the answer of /getCiphertext',
    'rainforest tdue decrypt note.tdue --key january.key',
  )
    .requiredOption('--key <FILE>', 'the private key')
    .addOption(outOption('the message'))
    .action(async (file: string, { key }: { key: string }, command: Command) => {
      checkOnePipe(file, key);
      const content = await toolkit.tdue.decrypt(await readText(key), await readField(file, 'ciphertext'));
      await deliver(command, {
        what: 'the message',
        content,
        isSecret: true,
        body: () => ({ message: base64(content) }),
      });
    });

  verb(
    tdue,
    'token',
    'make a new key, and the token that leads to it; --json prints the body for /updateCipher',
    'rainforest tdue token --key january.key --new-key february.key --out february.token',
  )
    .requiredOption('--key <FILE>', 'the old private key')
    .requiredOption(
      '--new-key <FILE>',
      'a new file for the new private key; its public key gets that name with .pub',
    )
    .option('--cipher-id <ID>', 'what /putCiphertext answered, for the body that --json prints')
    .addOption(outOption('the token'))
    .action(
      async (
        { key, newKey, cipherId }: { key: string; newKey: string; cipherId?: string },
        command: Command,
      ) => {
        const oldKey = await readText(key);
        showProgress('Making the token');
        const { token, newKeys } = await toolkit.tdue.token(oldKey);
        await deliver(command, {
          before: [
            { path: newKey, content: newKeys.privateKey, isSecret: true, mustLast: true },
            { path: publicKeyFile(newKey), content: newKeys.publicKey },
          ],
          what: `the new key as ${newKey}, and the token`,
          content: token,
          facts: { privateKeyFile: newKey, publicKeyFile: publicKeyFile(newKey) },
          body: () => ({ cipherId, token: base64(token), ver: FORMAT_VERSION }),
        });
      },
    );

  verb(
    tdue,
    'update <FILE>',
    'move a ciphertext to a token’s new key, as /updateCipher does',
    'rainforest tdue update note.tdue --token february.token --out updated.tdue',
  )
    .requiredOption('--token <FILE>', 'the token')
    .addOption(outOption('the updated ciphertext'))
    .action(async (file: string, { token }: { token: string }, command: Command) => {
      checkOnePipe(file, token);
      const inputs = [await readField(file, 'ciphertext'), await readField(token, 'token')] as const;
      await deliverCiphertext(command, await toolkit.tdue.update(...inputs));
    });
}
