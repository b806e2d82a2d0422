export { HomeScreen as default } from '../../catalogue/home/home-screen.tsx';
