export { JoinScreen as default } from '../../../people/join-screen.tsx';
