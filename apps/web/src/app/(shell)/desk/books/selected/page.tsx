export { BulkScreen as default } from '../../../../../desk/bulk/bulk-screen.tsx';
