import type { AccountAlgorithm, LostAnswer, Receipt, RefundOffer, Status } from '@rainforest/client';
import { KeyringPart } from './keyring-part.ts';

/** What a member does with her own money and membership. */
export class AccountPart extends KeyringPart {
  async receipts(): Promise<Receipt[]> {
    return (await this.session()).receipts();
  }

  async redeem(code: string): Promise<Status> {
    return (await this.session()).redeem(code);
  }

  async acceptRefund(amount: number): Promise<Status> {
    return (await this.session()).acceptRefund(amount);
  }

  async declineRefund(seen: RefundOffer): Promise<void> {
    await (await this.session()).declineRefund(seen);
  }

  async lostAnswers(): Promise<LostAnswer[]> {
    return (await this.session()).lostAnswers();
  }

  async dismissLostAnswer(id: string): Promise<void> {
    await (await this.session()).dismissLostAnswer(id);
  }

  async changeAlgorithm(algorithm: AccountAlgorithm): Promise<Status> {
    return (await this.session()).changeAlgorithm(algorithm);
  }

  async close(): Promise<void> {
    await (await this.session()).closeAccount();
  }
}
