import { fuzz } from '@rainforest/protocol/testing';
import { cursorAt, placeOf } from '../src/cursor.ts';

const cursor = cursorAt('TITLE', { position: 7, key: 'moby dick' });
fuzz('cursors', [cursor], (text) => placeOf('TITLE', text));
fuzz('what cursors hold', [Buffer.from(cursor, 'base64url')], (bytes) =>
  placeOf('TITLE', Buffer.from(bytes).toString('base64url')),
);
