export { CatalogueScreen as default } from '../../../catalogue/search/catalogue-screen.tsx';
