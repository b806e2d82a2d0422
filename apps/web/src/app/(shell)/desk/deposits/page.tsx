export { DepositsScreen as default } from '../../../../desk/money/deposits-screen.tsx';
