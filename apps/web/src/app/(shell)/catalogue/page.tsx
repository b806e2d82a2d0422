export { CatalogueScreen as default } from '../../../catalogue/catalogue-screen.tsx';
