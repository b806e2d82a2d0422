export { SeriesScreen as default } from '../../../catalogue/collections/screens.tsx';
