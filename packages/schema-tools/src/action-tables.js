import { Audience, declaredActions } from '@rainforest/protocol/declarations';
import { PublicService } from '@rainforest/protocol/messages';

const CALLERS = new Map([
  [Audience.KEY_HOLDERS, 'Any key'],
  [Audience.ANYONE, 'Anyone, sealed'],
  [Audience.INTEGRATORS, 'An [API key](../integrating/rest.md#api-keys)'],
  [Audience.MEMBERS, 'A member'],
  [Audience.COSIGNED_MEMBERS, 'A member, with a second key'],
  [Audience.SUBSCRIBERS, 'A subscriber or librarian'],
  [Audience.STAFF, 'A librarian or treasurer'],
  [Audience.TREASURERS, 'A treasurer'],
  [Audience.LIBRARIANS, 'A librarian'],
]);

const isStewards = ({ audience, steward }) => steward || audience === Audience.STEWARD;
const code = (text) => `\`${text}\``;
const names = (methods) => methods.map(({ localName }) => code(localName)).join(', ');

/** Replaces the table whose first heading is the same. */
function withTable(markdown, header, rows) {
  const old = new RegExp(`^\\| ${header[0]} +\\|.*\\n(?:\\|.*\\n)+`, 'm');
  if (!old.test(markdown)) throw new Error(`The page has no table that starts with "${header[0]}".`);
  const lines = [header, header.map(() => '-'), ...rows].map((cells) => `| ${cells.join(' | ')} |\n`);
  return markdown.replace(old, () => lines.join(''));
}

/** The library's specification, with its tables of callers and of log events as service.proto declares them. */
export function withActionTables(markdown) {
  const actions = declaredActions();
  const methodsFor = (who) => actions.filter(({ audience }) => audience === who).map(({ method }) => method);
  const callers = [
    ['Anyone, unsealed', names(PublicService.methods)],
    ...[...CALLERS].map(([who, caller]) => [caller, names(methodsFor(who))]),
    ['[The steward](#the-steward)', names(actions.filter(isStewards).map(({ method }) => method))],
  ];
  const events = actions.flatMap(({ method, logs }) =>
    logs.map(({ event, deed }) => [code(event), names([method]), deed]),
  );
  const withCallers = withTable(markdown, ['Caller', 'Actions'], callers);
  return withTable(withCallers, ['Event', 'Action', 'Its author…'], events);
}
