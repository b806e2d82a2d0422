// The command's options and verbs.
import { Command, Option } from 'commander';
import { runAsOwner } from './as-owner.ts';
import { DEFAULT_PORT, defaultProfile } from './defaults.ts';
import { addAccountVerbs } from './verbs/accounts.ts';
import { addApiKeyVerbs } from './verbs/api-keys.ts';
import { addBillingVerbs } from './verbs/billing.ts';
import { addBookVerbs } from './verbs/books.ts';
import { addReadingVerbs } from './verbs/reading.ts';
import { addTitleFileVerbs } from './verbs/title-files.ts';
import { addCommitteeVerbs } from './verbs/committee.ts';
import { addDecimalsVerb } from './verbs/decimals.ts';
import { addGatewayVerb } from './verbs/gateway.ts';
import { addInvitationVerbs } from './verbs/invitations.ts';
import { addMemberVerbs } from './verbs/members.ts';
import { addNetworkVerbs } from './verbs/network.ts';
import { addRotationVerb } from './verbs/rotation.ts';
import { addServeVerbs } from './verbs/serve.ts';
import { addStewardVerb } from './verbs/steward.ts';
import { addSettingsVerb } from './verbs/settings.ts';
import { addStatementVerb } from './verbs/statement.ts';
import { addTdueVerbs } from './verbs/tdue.ts';
import { addToolVerbs } from './verbs/tools.ts';
import { addTreasuryVerbs } from './verbs/treasury.ts';
import { addUpkeepVerbs } from './verbs/upkeep.ts';
import manifest from '../../../package.json' with { type: 'json' };

export const program = new Command('rainforest')
  .description('A subscription e-book library that stays private against a quantum attacker.')
  .version(manifest.version)
  .addOption(
    new Option('--url <URL>', 'the library’s address')
      .env('RAINFOREST_URL')
      .default(`http://127.0.0.1:${DEFAULT_PORT}`),
  )
  .addOption(
    new Option('--profile <DIR>', 'the folder that holds your vault')
      .env('RAINFOREST_PROFILE')
      .default(defaultProfile()),
  )
  .option('--json', 'print the result as one JSON value')
  .addHelpText('after', '\nRAINFOREST_PASSPHRASE stands in for the passphrase prompt.')
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: () => undefined })
  .hook('preAction', (_program, verb) => runAsOwner(verb))
  .exitOverride();

for (const addVerbs of [
  addServeVerbs,
  addStewardVerb,
  addAccountVerbs,
  addReadingVerbs,
  addBookVerbs,
  addTitleFileVerbs,
  addBillingVerbs,
  addTreasuryVerbs,
  addMemberVerbs,
  addInvitationVerbs,
  addSettingsVerb,
  addStatementVerb,
  addDecimalsVerb,
  addRotationVerb,
  addCommitteeVerbs,
  addApiKeyVerbs,
  addGatewayVerb,
  addToolVerbs,
  addTdueVerbs,
  addUpkeepVerbs,
  addNetworkVerbs,
]) {
  addVerbs(program);
}
