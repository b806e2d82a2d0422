import { expose } from 'comlink';
import { carryErrorCodes } from '../session/keys/errors.ts';
import { Keyring } from '../session/keys/keyring.ts';

carryErrorCodes();
expose(new Keyring());
postMessage('ready');
