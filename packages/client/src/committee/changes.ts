// Turns what a person asks for into the change that the committee will see.
import { create, fromBinary, type MessageInitShape } from '@bufbuild/protobuf';
import { sha256 } from '@noble/hashes/sha2.js';
import { loadThreshold } from '@rainforest/pq-wasm/threshold';
import { actions, present } from '@rainforest/protocol/channel';
import { CredentialsSchema } from '@rainforest/protocol/enclave-messages';
import { RainforestError } from '@rainforest/protocol/errors';
import { Max } from '@rainforest/protocol/limits';
import * as wire from '@rainforest/protocol/messages';
import { base64 } from '@scure/base';
import { toMember } from '../accounts/member.ts';
import { stepId, type Wish } from '../actions/wish.ts';
import type { Actor } from '../actor.ts';
import { draftDeposit, makeDeposit } from '../billing/deposit.ts';
import { checkGiftOrder, giftSecrets, makeGift } from '../billing/gifts.ts';
import { checkAmount } from '../billing/money.ts';
import { checkMonths } from '../billing/months.ts';
import { openTreasury, treasuryKeyFor } from '../billing/treasury-state.ts';
import { readFacts } from '../facts.ts';
import { checkBankDetails } from '../staff/bank-details.ts';
import { roleChanges } from '../staff/roles.ts';
import { amendPrices, amendRetired } from '../staff/settings.ts';
import { candidateKeys } from '../staff/stewardship.ts';
import { Attachments } from './attachments.ts';
import { attachFile, disclose } from './disclosure.ts';
import { holdInvitations } from './held-invitations.ts';
import { MAX_SIGNED_FILE_SIZE } from './limits.ts';
import type { Change, Policy } from './types.ts';

const MAX_FILE_NAME_LENGTH = 255;
const GUARD_EVERYTHING: Policy = {
  roles: true,
  prices: true,
  money: true,
  months: true,
  enclaves: true,
  allowance: 0,
  stewardAllowance: 0,
};

type Kind = NonNullable<MessageInitShape<typeof wire.ChangeSchema>['kind']>;

export function toPolicy({
  roles,
  prices,
  money,
  months,
  enclaves,
  allowance,
  stewardAllowance,
}: Policy): Policy {
  return { roles, prices, money, months, enclaves, allowance, stewardAllowance };
}

function amended(policy: Policy, changes: Partial<Policy> = {}): Policy {
  const given = Object.entries<unknown>(changes).filter(([, value]) => value !== undefined);
  const result = toPolicy({ ...policy, ...Object.fromEntries(given) });
  checkAmount(result.allowance, 'The allowance');
  checkAmount(result.stewardAllowance, 'The steward’s allowance');
  return result;
}

function claimsIn(application: string): Uint8Array {
  try {
    const { credentials } = JSON.parse(application.trim()) as { credentials: string };
    return fromBinary(CredentialsSchema, base64.decode(credentials)).claims;
  } catch {
    throw new RainforestError(
      'BAD_INPUT',
      'That is not an application, as `rainforest network apply` writes one.',
    );
  }
}

export const proposalId = (wish: Pick<Wish, 'id'>): Uint8Array => stepId(wish.id, 0);

export async function requestFor(
  actor: Actor,
  committee: wire.Committee | undefined,
  change: Change,
  wish: Pick<Wish, 'id' | 'secret'>,
): Promise<wire.ProposeRequest> {
  const id = proposalId(wish);
  const asking = (kind: Kind, disclosure?: wire.Disclosure): wire.ProposeRequest =>
    create(wire.ProposeRequestSchema, { id, change: { kind }, disclosure });

  if (change.kind === 'committee') {
    const { threshold, accounts, barred } = change;
    if (
      !Number.isInteger(threshold) ||
      threshold < 2 ||
      threshold > accounts.length ||
      accounts.length > Max.COMMITTEE_MEMBERS
    ) {
      throw new RainforestError(
        'BAD_INPUT',
        `A committee has 2 to ${Max.COMMITTEE_MEMBERS} members, and needs from 2 to all of them.`,
      );
    }
    const first = { ...GUARD_EVERYTHING, stewardAllowance: change.policy?.allowance ?? 0 };
    const policy = committee && !change.policy ? undefined : amended(first, change.policy);
    return asking({ case: 'committee', value: { threshold, accounts, policy, barred } });
  }
  if (!committee) throw new RainforestError('NOT_FOUND', 'This library has no committee. Form one first.');
  const audience = { proposalId: id, accounts: committee.accounts };

  switch (change.kind) {
    case 'policy': {
      const before = toPolicy(present(committee.policy));
      return asking({ case: 'policy', value: { ...amended(before, change.policy), before } });
    }
    case 'prices': {
      const { facts } = await actor.enclave.read(actions.getStatus, {});
      const { before, after } = amendPrices(present(facts), change);
      return asking({ case: 'prices', value: { ...after, before } });
    }
    case 'roles': {
      const { account } = change;
      const { roles } = toMember(present((await actor.enclave.read(actions.findMember, { account })).member));
      const [librarian, treasurer] = (['librarian', 'treasurer'] as const).map((role) =>
        change[role] === roles.includes(role) ? undefined : change[role],
      );
      const treasuryKey = treasurer ? await treasuryKeyFor(actor, account) : undefined;
      return asking({
        case: 'roles',
        value: { account, ...roleChanges({ librarian, treasurer }), treasuryKey },
      });
    }
    case 'treasury':
      return asking({ case: 'treasury', value: {} });
    case 'deposit': {
      const draft = await draftDeposit(actor, change);
      const { request, seed, amount } = await makeDeposit(actor, draft, id);
      const disclosure = await disclose(actor, audience, () => ({
        amount,
        seeds: [seed],
        text: draft.reference,
      }));
      return asking({ case: 'deposit', value: request }, disclosure);
    }
    case 'steward':
      return asking({ case: 'steward', value: { keys: await candidateKeys(actor, change.candidate) } });
    case 'bank': {
      const before = change.from === undefined ? (await readFacts(actor.enclave)).bank : change.from;
      return asking({
        case: 'bank',
        value: { bank: await checkBankDetails(change.bank), before: before ?? undefined },
      });
    }
    case 'invitations':
      return asking({
        case: 'invitations',
        value: { invitations: await holdInvitations(actor, change.invitees) },
      });
    case 'gifts': {
      const { amount, count = 1 } = change;
      checkGiftOrder(change, Max.GIFTS_PER_REQUEST);
      const { key, epoch: keyEpoch } = await openTreasury(actor);
      const issues = await Promise.all(
        giftSecrets(wish.secret, count).map((secret) => makeGift(actor, key, secret, amount)),
      );
      const disclosure = await disclose(actor, audience, () => ({
        amount,
        seeds: issues.map(({ seed }) => seed),
      }));
      return asking(
        { case: 'gifts', value: { gifts: issues.map(({ gift }) => gift), keyEpoch } },
        disclosure,
      );
    }
    case 'grant':
      checkMonths(change.months, 'A grant');
      return asking({ case: 'grant', value: { account: change.account, months: change.months } });
    case 'move':
      return asking({ case: 'move', value: { from: change.from, to: change.to } });
    case 'algorithms':
      return asking({ case: 'algorithms', value: await amendRetired(actor, change.retired, change.from) });
    case 'enclave':
      return asking({ case: 'enclave', value: { claims: claimsIn(change.application) } });
    case 'file': {
      const { name, contents } = change;
      if (contents.length > MAX_SIGNED_FILE_SIZE)
        throw new RainforestError('TOO_LARGE', 'A committee signs a file of at most 64 MiB.');
      const mu = (await loadThreshold()).fileRepresentative(committee.publicKey, contents);
      const disclosure = await disclose(actor, audience, async (key) => ({
        text: name.slice(0, MAX_FILE_NAME_LENGTH),
        size: contents.length,
        sha256: sha256(contents),
        parts: await attachFile(new Attachments(actor), key, contents),
      }));
      return asking({ case: 'file', value: { mu } }, disclosure);
    }
    default:
      throw new RainforestError('BAD_INPUT', 'The committee knows no such kind of change.');
  }
}
