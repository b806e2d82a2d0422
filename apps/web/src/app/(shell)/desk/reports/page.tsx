export { ReportsScreen as default } from '../../../../desk/money/reports-screen.tsx';
