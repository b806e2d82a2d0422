export { ReceiptsScreen as default } from '../../../../account/receipts-screen.tsx';
