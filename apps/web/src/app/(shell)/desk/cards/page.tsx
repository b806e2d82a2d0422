export { CardsScreen as default } from '../../../../desk/cards/cards-screen.tsx';
