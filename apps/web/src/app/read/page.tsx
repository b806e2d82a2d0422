export { ReadScreen as default } from '../../reading/read-screen.tsx';
