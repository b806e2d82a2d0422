export { LogScreen as default } from '../../../../desk/log/log-screen.tsx';
