import { toolkit } from '@rainforest/client';
import type { Command } from 'commander';
import { verb } from '../context.ts';
import { checkOnePipe, namingFiles, readPieces, readText } from '../tool-files.ts';
import { issuerOption, outOption, readIssuer } from '../tool-results.ts';
import { deliverStream } from '../tool-streams.ts';

export function addEncryptionVerbs(program: Command): void {
  verb(
    program,
    'encrypt <FILE>',
    'encrypt a file of any size to a public key',
    'rainforest encrypt diary.txt --key safe.key.pub --out diary.enc',
  )
    .requiredOption('--key <FILE>', 'the recipient’s public key or certificate')
    .addOption(issuerOption())
    .addOption(outOption('the ciphertext'))
    .action(async (file: string, { key, issuer }: { key: string; issuer?: string }, command: Command) => {
      checkOnePipe(file, key, issuer);
      await namingFiles({ publicKey: key, issuer }, async () => {
        const pieces = await toolkit.encryptStream(
          await readText(key),
          readPieces(file),
          await readIssuer(issuer),
        );
        await deliverStream(command, { name: 'ciphertext', pieces });
      });
    });

  verb(
    program,
    'decrypt <FILE>',
    'decrypt a file that `encrypt` made',
    'rainforest decrypt diary.enc --key safe.key --out diary.txt',
  )
    .requiredOption('--key <FILE>', 'your private key')
    .addOption(outOption('the message'))
    .action(async (file: string, { key }: { key: string }, command: Command) => {
      checkOnePipe(file, key);
      await namingFiles({ privateKey: key, ciphertext: file }, async () => {
        const pieces = await toolkit.decryptStream(await readText(key), readPieces(file));
        await deliverStream(command, { name: 'message', pieces, isSecret: true });
      });
    });
}
