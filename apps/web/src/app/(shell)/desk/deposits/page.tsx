export { DepositScreen as default } from '../../../../desk/deposit-screen.tsx';
