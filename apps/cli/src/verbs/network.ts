import { type Command, InvalidArgumentError } from 'commander';
import { report, verb, wantsJson } from '../context.ts';
import { DEFAULT_DATA } from '../defaults.ts';
import { day } from '../output.ts';
import { askToGoOn, isTerminal } from '../prompts.ts';
import { PROGRAMS } from '../serve/shipped.ts';
import { addMigrateVerb } from './migrate.ts';

interface Address {
  host: string;
  port: number;
}

const DATA = ['--data <DIR>', 'this organisation’s data folder', DEFAULT_DATA] as const;
const ADDRESS = '--address <HOST:PORT>';
const ADDRESS_HELP = 'where other organisations reach this one; PORT is that of `serve --port`';

function address(text: string): Address {
  const [, bracketed, name, digits] =
    /^(?:\[([\da-f:.]+)\]|([a-z\d](?:[a-z\d.-]{0,251}[a-z\d])?)):(\d{1,5})$/i.exec(text) ?? [];
  const [host, port] = [bracketed ?? name, Number(digits)];
  if (host && port >= 1 && port <= 65_495) return { host, port };
  throw new InvalidArgumentError('It must be a host and a port, such as books.example.org:4700.');
}

/** On a terminal, has the operator compare a file's fingerprint with its sender's. */
async function confirm(command: Command, what: string, fingerprint: string): Promise<void> {
  if (!isTerminal() || wantsJson(command)) return;
  await askToGoOn(
    `${what} has the fingerprint ${fingerprint}. Has its sender told you the same, by another channel?`,
  );
}

export function addNetworkVerbs(program: Command): void {
  const network = verb(
    program,
    'network',
    'share a library among organisations; renew and migrate its certificates (operator)',
    'rainforest network status --data /srv/library',
  );

  verb(
    network,
    'invite',
    'write the file with which another organisation applies',
    'rainforest network invite --address north.example.org:4700 --out invitation.json',
  )
    .option(...DATA)
    .option(ADDRESS, ADDRESS_HELP, address)
    .requiredOption('--out <FILE>', 'where to save it')
    .action(async (options: { data: string; address?: Address; out: string }, command: Command) => {
      const { invite, writePaper, fingerprintOf } = await import('@rainforest/infra');
      const invitation = await invite(options.data, PROGRAMS, options.address);
      await writePaper(options.out, invitation);
      const fingerprint = fingerprintOf(invitation);
      report(command, { file: options.out, fingerprint }, [
        `Send ${options.out} to the newcomer. Its fingerprint is ${fingerprint}.`,
      ]);
    });

  verb(
    network,
    'apply <INVITATION>',
    'make a new organisation’s keys, and its application',
    'rainforest network apply invitation.json --name south --address south.example.org:4700 --out south.json',
  )
    .option('--data <DIR>', 'a new or empty folder', DEFAULT_DATA)
    .requiredOption('--name <NAME>', 'of this organisation: lower-case letters and digits')
    .requiredOption(ADDRESS, ADDRESS_HELP, address)
    .option('--store <PLACE>', 'the library’s store, if this machine knows it by another name')
    .requiredOption('--out <FILE>', 'where to save the application')
    .action(
      async (
        file: string,
        options: { data: string; name: string; address: Address; store?: string; out: string },
        command: Command,
      ) => {
        const { apply, readInvitation, writePaper, fingerprintOf } = await import('@rainforest/infra');
        const invitation = await readInvitation(file);
        await confirm(command, 'The invitation', fingerprintOf(invitation));
        const application = await apply(invitation, options, PROGRAMS);
        await writePaper(options.out, application);
        const fingerprint = fingerprintOf(application);
        report(command, { file: options.out, fingerprint }, [
          `Start \`rainforest serve\` on this folder, with --port ${options.address.port} and a --node-host that the others can reach.`,
          `Then send them ${options.out}. Its fingerprint is ${fingerprint}.`,
        ]);
      },
    );

  verb(
    network,
    'admit <APPLICATION>',
    'consent to a newcomer, and add that to its file',
    'rainforest network admit south.json',
  )
    .option(...DATA)
    .action(async (file: string, { data }: { data: string }, command: Command) => {
      const { admit, readApplication, writePaper, fingerprintOf } = await import('@rainforest/infra');
      const given = await readApplication(file);
      const { name } = given.organisation;
      await confirm(
        command,
        `${name} would hold all the library’s data. Its application`,
        fingerprintOf(given),
      );
      const { admitted, awaiting, application } = await admit(data, given, PROGRAMS);
      await writePaper(file, application);
      report(command, { organisation: name, admitted, awaiting }, [
        admitted
          ? `${name} is a member. Each other organisation must run this too, to learn its address.`
          : `Signed. Pass ${file} on to ${awaiting.join(' or ')}.`,
      ]);
    });

  verb(
    network,
    'status',
    'list the organisations, and whether their nodes answer',
    'rainforest network status',
  )
    .option(...DATA)
    .action(async ({ data }: { data: string }, command: Command) => {
      const { networkStatus, joinAddress } = await import('@rainforest/infra');
      const standings = await networkStatus(data, PROGRAMS);
      const lines = standings.map(({ name, address: at, member, peer, orderer }) =>
        [
          name.padEnd(12),
          (at ? joinAddress(at.host, at.port) : 'address unknown').padEnd(24),
          `peer ${peer ? 'up' : 'down'}, orderer ${orderer ? 'up' : 'down'}${member === false ? ', not admitted yet' : ''}`,
        ].join(' '),
      );
      report(
        command,
        standings,
        standings[0]?.member === null
          ? [...lines, 'The orderers have no majority, so nothing can be written.']
          : lines,
      );
    });

  verb(
    network,
    'move <NAME>',
    'record an organisation’s new address',
    'rainforest network move south --address 10.0.0.7:4700',
  )
    .option(...DATA)
    .requiredOption(ADDRESS, 'its host, and the port of its `serve`', address)
    .action(async (name: string, options: { data: string; address: Address }, command: Command) => {
      await (await import('@rainforest/infra')).setAddress(options.data, name, options.address);
      report(command, { organisation: name }, [`Recorded the new address of ${name}.`]);
    });

  verb(network, 'renew', 'sign this organisation’s node certificates again', 'rainforest network renew')
    .option(...DATA)
    .action(async ({ data }: { data: string }, command: Command) => {
      const { renewCertificates } = await import('@rainforest/infra');
      const expiry = await renewCertificates(data, PROGRAMS);
      report(command, { expiresAt: expiry.toISOString() }, [
        `The certificates last until ${day(expiry)}. A library that is running takes them up within the hour.`,
      ]);
    });

  addMigrateVerb(network);
}
