// The worker's entry: all that the page's thread can reach of it.
import { demoActions } from '../demo/in-worker.ts';
import { deskActions } from '../desk/in-worker.ts';
import { serve } from '../session/keys/channel.ts';
import { keyringActions } from '../session/keys/keyring.ts';
import { workbenchActions } from '../workbench/in-worker.ts';

serve({ ...keyringActions, ...deskActions, ...demoActions, ...workbenchActions });
postMessage('ready');
