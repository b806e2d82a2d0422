// What anyone on the committee can tell from a run's messages. None of it needs a secret.
import { Misbehaviour, type Post } from '@rainforest/pq-wasm/threshold';
import { present } from '@rainforest/protocol/channel';
import { ignoring, RainforestError } from '@rainforest/protocol/errors';
import type * as wire from '@rainforest/protocol/messages';
import { type Dossier, isPinned } from './dossier.ts';
import { tamed } from './plain-words.ts';
import { keyOf, type Sitting } from './sitting.ts';

export interface Audit {
  posts: Post[];
  /** Absent if the run is unfinished, was unlucky or has a cheat. */
  signature?: Uint8Array | undefined;
  cheat?: Misbehaviour;
}

export async function auditRun(
  { attachments }: Sitting,
  dossier: Dossier,
  signing: wire.Signing,
  counter: number,
): Promise<Audit> {
  const run = present(signing.runs[counter]);
  if (!isPinned(run)) return { posts: [] };
  const posts: Post[] = [];
  for (const { member, commitment, reveal, response } of run.turns) {
    const fetch = async (hash: Uint8Array): Promise<Uint8Array | undefined> => {
      const contents =
        hash.length > 0 ? await attachments.get(hash).catch(ignoring('NOT_FOUND', 'DAMAGED')) : null;
      if (contents !== undefined) return contents ?? undefined;
      const account = present(signing.accounts[member]);
      // The API may have dropped it, so this is no evidence against her.
      throw new RainforestError(
        'NOT_FOUND',
        `The library lacks the message that ${tamed(dossier.names[account] ?? '')} (${account}) says she sent.`,
      );
    };
    posts.push({ member, s1: commitment, s2: await fetch(reveal), s3: await fetch(response) });
  }
  const { threshold, key } = await keyOf(dossier, signing);
  const terms = {
    mu: signing.mu,
    deadline: Number(dossier.proposal.deadline),
    counter,
    excluded: run.excluded,
  };
  try {
    return { posts, signature: threshold.auditRun(key, terms, posts) };
  } catch (error) {
    if (error instanceof Misbehaviour) return { posts, cheat: error };
    throw error;
  }
}
