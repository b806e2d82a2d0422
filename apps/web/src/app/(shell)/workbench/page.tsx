export { WorkbenchScreen as default } from '../../../workbench/workbench-screen.tsx';
