import { setTimeout as sleep } from 'node:timers/promises';
import { type Proposal, RainforestError, type Session } from '@rainforest/client';
import { publicKeyFile } from '@rainforest/toolkit/formats';
import type { Command } from 'commander';
import { asJson, committeeLines, printProposal, proposalLines } from '../committee-output.ts';
import { Context, verb } from '../context.ts';
import { base64, showProgress, warn } from '../output.ts';
import { askToGoOn, isTerminal } from '../prompts.ts';
import { writeOutputs } from '../tool-files.ts';
import { addProposeVerbs } from './propose.ts';

const POLL_MS = 2000;

/** A listed proposal goes by the start of its id too. */
async function find({ committee }: Session, typed: string): Promise<Proposal> {
  if (typed.length >= 32) return committee.proposal(typed);
  const [match, other] = (await committee.proposals()).filter(({ id }) => id.startsWith(typed.toLowerCase()));
  if (match && !other) return match;
  throw match
    ? new RainforestError('BAD_INPUT', `The ids of several proposals start with “${typed}”.`)
    : new RainforestError('NOT_FOUND', `No proposal in the inbox has an id that starts with “${typed}”.`);
}

async function open(
  command: Command,
  id: string,
): Promise<{ context: Context; session: Session; proposal: Proposal }> {
  const context = new Context(command);
  const session = await context.unlock();
  return { context, session, proposal: await find(session, id) };
}

export function addCommitteeVerbs(program: Command): void {
  const committee = verb(
    program,
    'committee',
    'form a committee of librarians, and approve what its policy guards',
    'rainforest committee inbox',
  );
  addProposeVerbs(committee);

  verb(committee, 'status', 'show the committee and its policy', 'rainforest committee status').action(
    async (_: unknown, command: Command) => {
      const context = new Context(command);
      const [info, library] = [await (await context.unlock()).committee.info(), await context.facts()];
      if (info) context.print({ ...info, publicKey: base64(info.publicKey) }, committeeLines(info, library));
      else context.print(null, ['This library has no committee.']);
    },
  );

  verb(
    committee,
    'inbox',
    'take the steps that are due, and list the proposals',
    'rainforest committee inbox --wait',
  )
    .option('--wait', 'stay until nothing that you have agreed to is open, or your decision is needed')
    .action(async ({ wait }: { wait?: boolean }, command: Command) => {
      const context = new Context(command);
      const session = await context.unlock();
      let proposals = await session.committee.advance();
      const isUnderWay = ({ isOpen, kind, approvedBy }: Proposal): boolean =>
        isOpen && (kind === 'committee' || approvedBy.some(({ account }) => account === session.account));
      while (wait && proposals.some(isUnderWay) && proposals.every(({ yourTurn }) => !yourTurn)) {
        showProgress(
          `Waiting for ${
            proposals
              .find(isUnderWay)
              ?.awaiting.map(({ name }) => name)
              .join(', ') ?? ''
          }`,
        );
        await sleep(POLL_MS);
        proposals = await session.committee.advance();
      }
      const lines = proposals.flatMap((proposal) => ['', ...proposalLines(proposal)]).slice(1);
      context.print(proposals.map(asJson), lines.length > 0 ? lines : ['There are no proposals.']);
    });

  verb(
    committee,
    'approve <ID>',
    'approve a proposal, take a seat, or confirm a new committee',
    'rainforest committee approve 3f9a1c07',
  )
    .option('--fingerprint <HEX>', 'of a new committee, as the other members read it out')
    .action(async (id: string, options: { fingerprint?: string }, command: Command) => {
      const { context, session, proposal } = await open(command, id);
      if (proposal.yourTurn && isTerminal() && !context.json) {
        for (const line of proposalLines(proposal)) warn(line);
        await askToGoOn('Do you agree?');
      }
      printProposal(context, await session.committee.approve(proposal.id, options));
    });

  for (const [name, summary] of [
    ['decline', 'decline a proposal or a seat, for good'],
    ['withdraw', 'withdraw a proposal of your own'],
  ] as const) {
    verb(committee, `${name} <ID>`, summary, `rainforest committee ${name} 3f9a1c07`).action(
      async (id: string, _: unknown, command: Command) => {
        const { context, session, proposal } = await open(command, id);
        printProposal(context, await session.committee[name](proposal.id));
      },
    );
  }

  verb(
    committee,
    'without <ID> <ACCOUNT...>',
    'start a signature again without members who do not return',
    'rainforest committee without 3f9a1c07 1234-5671',
  ).action(async (id: string, accounts: string[], _: unknown, command: Command) => {
    const { context, session, proposal } = await open(command, id);
    printProposal(context, await session.committee.goOnWithout(proposal.id, accounts));
  });

  verb(
    committee,
    'file <ID>',
    'save the file that a proposal asks to sign',
    'rainforest committee file 3f9a1c07 --out minutes.pdf',
  )
    .requiredOption('--out <FILE>', 'where to put it')
    .action(async (id: string, { out }: { out: string }, command: Command) => {
      const { context, session, proposal } = await open(command, id);
      await writeOutputs({ path: out, content: await session.committee.file(proposal.id), mustLast: true });
      context.print({ file: out }, [`Saved ${out}.`]);
    });

  verb(
    committee,
    'signature <ID>',
    'save a file’s signature; --json prints it and the key as /verifySig takes them',
    'rainforest committee signature 3f9a1c07 --out minutes.sig --public-key committee.pub',
  )
    .option('--out <FILE>', 'for the signature')
    .option('--public-key <FILE>', 'for the committee’s public key, in PEM')
    .action(
      async (id: string, { out, publicKey }: { out?: string; publicKey?: string }, command: Command) => {
        const { context, proposal } = await open(command, id);
        const { file } = proposal;
        if (!file?.signature)
          throw new RainforestError('NOT_FOUND', 'That proposal has signed no file that you can see.');
        const outputs = [
          ...(out ? [{ path: out, content: file.signature, mustLast: true }] : []),
          ...(publicKey
            ? [{ path: publicKey, content: await publicKeyFile('ML-DSA-44', file.publicKey), mustLast: true }]
            : []),
        ];
        await writeOutputs(...outputs);
        context.print(
          { sig: base64(file.signature), pk: base64(file.publicKey), ver: 44 },
          outputs.length > 0 ? outputs.map(({ path }) => `Saved ${path}.`) : [base64(file.signature)],
        );
      },
    );
}
