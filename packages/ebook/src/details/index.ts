export { readDate } from './dates.ts';
export { joinList, splitList } from './lists.ts';
export { checkDetails } from './typed.ts';
