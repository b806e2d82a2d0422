import { expose } from 'comlink';
import { carryErrorCodes } from './errors.ts';
import { Keyring } from './keyring.ts';

carryErrorCodes();
expose(new Keyring());
postMessage('ready');
