export { StatementsScreen as default } from '../../../../desk/statements/statements-screen.tsx';
