'use client';

import type { ReactNode } from 'react';
import { Card, Row } from '../../ui/layout.tsx';
import { ExportButton } from '../export-button.tsx';
import { AcceptedRefunds } from './accepted-refunds.tsx';
import { DepositForm } from './deposit-form.tsx';
import { DepositList } from './deposit-list.tsx';

export function DepositsScreen(): ReactNode {
  return (
    <>
      <Card
        title="Record a deposit"
        intro="For cash and other single payments. Bank transfers are quicker under Statements, and card payments record themselves."
      >
        <DepositForm />
      </Card>
      <Card title="Deposits so far" intro="You can void a mistaken deposit until a payment has needed it.">
        <Row>
          <ExportButton list="deposits" />
          <AcceptedRefunds />
        </Row>
        <DepositList />
      </Card>
    </>
  );
}
