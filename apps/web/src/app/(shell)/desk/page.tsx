export { DashboardScreen as default } from '../../../desk/dashboard/dashboard-screen.tsx';
