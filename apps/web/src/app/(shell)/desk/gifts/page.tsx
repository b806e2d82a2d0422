export { GiftsScreen as default } from '../../../../desk/money/gifts-screen.tsx';
