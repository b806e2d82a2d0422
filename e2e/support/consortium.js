import { person } from './command.js';
import { scratchPath } from './scratch.js';
import { launchLibrary } from './server.js';

const operator = person(() => 'http://127.0.0.1');

/** Runs a `network` verb on an organisation's folder. */
export const network = ({ data }, ...args) => operator.run(['network', ...args, '--data', data]);

/** Invites an organisation and has it apply. It is not started yet. */
export async function applyTo(sponsor, name, port) {
  const [invitation, application, data] = ['invitation.json', 'application.json', name].map(scratchPath);
  await network(sponsor, 'invite', '--address', `127.0.0.1:${sponsor.port}`, '--out', invitation);
  await network(
    { data },
    'apply',
    invitation,
    '--name',
    name,
    '--address',
    `127.0.0.1:${port}`,
    '--out',
    application,
  );
  return { data, port, application };
}

/** Resolves once its nodes are up and it waits to be admitted. */
export async function awaitAdmission(applicant) {
  const server = launchLibrary(applicant);
  await server.said(/Waiting for the other organisations to admit/);
  return server;
}
