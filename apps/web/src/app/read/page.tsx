export { ReadScreen as default } from '../../reader/opening/read-screen.tsx';
