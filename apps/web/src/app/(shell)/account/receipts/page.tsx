export { ReceiptsScreen as default } from '../../../../account/money/receipts-screen.tsx';
