import type { Session } from '@rainforest/client';

/** The methods of the SDK's `Session` that the page may call. Never list one that hands out a key. */
const ALLOWED = [
  'acceptRefund',
  'changeAlgorithm',
  'changeOwedKeys',
  'closeAccount',
  'declineRefund',
  'dismissLostAnswer',
  'finishRotation',
  'lostAnswers',
  'planOpening',
  'prepareReading',
  'receipts',
  'redeem',
  'retireAlgorithms',
  'rotate',
  'rotationPlan',
  'subscribe',
  'updateSettings',
  'apiKeys.create',
  'apiKeys.list',
  'apiKeys.revoke',
  'books.merge',
  'books.rekey',
  'books.removeFile',
  'books.setFree',
  'books.split',
  'books.update',
  'books.updateMany',
  'books.withdraw',
  'cards.available',
  'cards.cancelSubscription',
  'cards.check',
  'cards.checkout',
  'cards.connect',
  'cards.disconnect',
  'cards.report',
  'cards.subscription',
  'committee.advance',
  'committee.approve',
  'committee.decline',
  'committee.file',
  'committee.goOnWithout',
  'committee.info',
  'committee.withdraw',
  'lists.put',
  'lists.remove',
  'members.exportCsv',
  'members.find',
  'members.grantMonths',
  'members.hasRecordedMoney',
  'members.importInvitations',
  'members.invitations',
  'members.invite',
  'members.list',
  'members.log',
  'members.overview',
  'members.receipts',
  'members.setMemberNumber',
  'members.setRoles',
  'members.setSuspended',
  'members.withdrawInvitation',
  'reading.addToList',
  'reading.discard',
  'reading.forgetPosition',
  'reading.keep',
  'reading.kept',
  'reading.notes',
  'reading.overview',
  'reading.partingWrites',
  'reading.putMark',
  'reading.record',
  'reading.removeFromList',
  'reading.removeMark',
  'reading.saveFindings',
  'reading.savePosition',
  'reading.setFinished',
  'reading.sync',
  'reading.usage',
  'statements.forgetPayers',
  'statements.payers',
  'steward.appoint',
  'steward.dismiss',
  'steward.info',
  'treasury.allowance',
  'treasury.deposit',
  'treasury.deposits',
  'treasury.exportCsv',
  'treasury.gifts',
  'treasury.incidents',
  'treasury.offerRefund',
  'treasury.refunds',
  'treasury.report',
  'treasury.settleIncident',
  'treasury.totals',
  'treasury.void',
  'treasury.voidExposedGifts',
  'treasury.withdrawRefund',
] as const satisfies SessionMethod[];

/** The page calls these unasked, so they must not put off the time at which she is locked. */
const UNATTENDED: Listed[] = ['committee.advance', 'committee.info'];

type AsyncMethod<Owner> = {
  [Name in keyof Owner]: Owner[Name] extends (...inputs: never[]) => Promise<unknown> ? Name : never;
}[keyof Owner] &
  string;
type SessionMethod =
  | AsyncMethod<Session>
  | { [Group in keyof Session]: `${Group}.${AsyncMethod<Session[Group]>}` }[keyof Session];

type Listed = (typeof ALLOWED)[number];
type GroupOf<Path> = Path extends `${infer Group}.${string}` ? Group : never;
type NameIn<Group extends string, Path> = Path extends `${Group}.${infer Name}` ? Name : never;

type Allowed = Pick<Session, Listed & keyof Session> & {
  [Group in GroupOf<Listed>]: Pick<Session[Group], NameIn<Group, Listed> & keyof Session[Group]>;
};

/** The listed methods, in the shape of a `Session`. Each call acts for whoever is unlocked at that moment. */
export function allowedMethods(unlocked: (options: { renew: boolean }) => Promise<Session>): Allowed {
  const methods: Record<string, object> = {};
  for (const path of ALLOWED) {
    const [name, group] = path.split('.').reverse() as [string, keyof Session | undefined];
    Object.assign(group ? (methods[group] ??= {}) : methods, {
      async [name](...inputs: unknown[]): Promise<unknown> {
        const session = await unlocked({ renew: !UNATTENDED.includes(path) });
        const owner = (group ? Reflect.get(session, group) : session) as object;
        return Reflect.apply(Reflect.get(owner, name) as () => unknown, owner, inputs);
      },
    });
  }
  return methods as Allowed;
}
