export { DevicesScreen as default } from '../../../../account/devices-screen.tsx';
