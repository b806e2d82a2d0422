import type { DepositOrder } from '@rainforest/client/billing/deposit';
import type { Deposit, Member, Rotation, RotationPlan, RotationProgress } from '@rainforest/client/types';
import { KeyringPart } from './keyring-part.ts';

/** What staff do with members, money and keys. */
export class DeskPart extends KeyringPart {
  async findMember(account: string): Promise<Member> {
    return (await this.session()).members.find(account);
  }

  async deposit(input: DepositOrder): Promise<Deposit> {
    return (await this.session()).treasury.deposit(input);
  }

  async setRoles(account: string, roles: { librarian: boolean; treasurer: boolean }): Promise<void> {
    await (await this.session()).members.setRoles(account, roles);
  }

  async rotationPlan(): Promise<RotationPlan> {
    return (await this.session()).rotationPlan();
  }

  async rotate(sameMonth: boolean, onProgress: (progress: RotationProgress) => void): Promise<Rotation> {
    return (await this.session()).rotate({ sameMonth, onProgress });
  }
}
