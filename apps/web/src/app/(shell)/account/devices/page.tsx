export { DevicesScreen as default } from '../../../../account/devices/devices-screen.tsx';
