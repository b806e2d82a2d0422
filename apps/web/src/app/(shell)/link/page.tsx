export { LinkScreen as default } from '../../../link/link-screen.tsx';
