// Requests that the SDK's own flows seal beforehand, and that are posted to the API's GraphQL endpoint later.
import assert from 'node:assert/strict';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { Enclave, type Signer } from '@rainforest/protocol/channel';
import type { Call } from './load.ts';

export interface Target {
  url: string;
  id: string;
  requestKey: Uint8Array;
}

// Not `fetch`, which would take more of the shared cores than the API's own HTTP does.
const agent = new Agent({ keepAlive: true });

/** Believes the reply, as the relay does, and so makes one request for a write. */
class OneShotEnclave extends Enclave {
  override write: Enclave['write'] = (action, message) => this.writeAsRelay(action, message);
}

/** Runs `flow` as far as its one write. The call's check gives it the reply, and so throws any refusal. */
export function sealBeforehand(
  target: Target,
  signer: Signer,
  flow: (enclave: Enclave) => Promise<unknown>,
): Promise<Call> {
  return new Promise((resolve, reject) => {
    const carry = (action: string, sealed: Uint8Array): Promise<Uint8Array> =>
      new Promise((deliver) => {
        const query = `mutation ($request: Base64!) { reply: ${action}(request: $request) }`;
        const variables = { request: Buffer.from(sealed).toString('base64') };
        const body = Buffer.from(JSON.stringify({ query, variables }));
        let answer: { data?: { reply: string } } | undefined;
        resolve({
          async send() {
            answer = (await post(`${target.url}/graphql`, body)) as typeof answer;
          },
          async check() {
            assert.ok(answer?.data, JSON.stringify(answer));
            deliver(Buffer.from(answer.data.reply, 'base64'));
            await finished;
          },
        });
      });
    const finished = flow(new OneShotEnclave({ carry }, target, signer));
    finished.catch(reject);
  });
}

function post(url: string, body: Buffer): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const options = { method: 'POST', agent, headers: { 'content-type': 'application/json' } };
    request(url, options, (response) => {
      resolve(json(response));
    })
      .on('error', reject)
      .end(body);
  });
}
