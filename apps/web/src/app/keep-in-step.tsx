import { useEffect } from 'react';
import { useDeviceCatalogue } from '../catalogue/use-device-catalogue.ts';
import { useAdvancing } from '../desk/committee/use-advancing.ts';
import { useSavedPage } from '../my-books/offline/use-saved-page.ts';
import { useSync } from '../my-books/sync.ts';
import { retryFailed, useLibraryInfo } from '../session/library/queries.ts';

/** On every screen: saves the page and the catalogue, sends what she did offline, takes the committee's steps, and tries again what failed meanwhile. */
export function KeepInStep(): null {
  const isCutOff = useLibraryInfo().data?.isReachable === false;
  useSavedPage();
  useDeviceCatalogue();
  useSync();
  useAdvancing(!isCutOff);
  useEffect(() => (isCutOff ? retryFailed : undefined), [isCutOff]);
  return null;
}
