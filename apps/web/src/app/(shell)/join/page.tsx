export { JoinScreen as default } from '../../../account/joining/join-screen.tsx';
