export { TourScreen as default } from '../../../demo/tour-screen.tsx';
