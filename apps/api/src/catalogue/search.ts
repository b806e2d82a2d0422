export { fold, searchWords } from '@rainforest/client/search-words';
