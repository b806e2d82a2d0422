export { LinkScreen as default } from '../../../account/devices/link-screen.tsx';
