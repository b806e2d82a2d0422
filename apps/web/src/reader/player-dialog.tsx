import { useEffect, useState, type ReactNode } from 'react';
import { Dialog } from '../ui/dialog.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { Loading } from '../ui/spinner.tsx';
import type { Playable } from './renderer.ts';
import styles from './pop-ups.module.css';

/** Plays a sound or a film from the book's own file. Where the book has several forms of it, each is tried in turn. */
export function PlayerDialog({
  recording,
  onClose,
}: {
  recording: Playable;
  onClose: () => void;
}): ReactNode {
  const [tried, setTried] = useState(0);
  const [address, setAddress] = useState<string>();
  const [error, setError] = useState<Error>();
  const { kind: Player, files, fallback } = recording;
  const load = files[tried];

  useEffect(() => {
    const loading = load?.().then((blob) => URL.createObjectURL(blob));
    loading?.then(setAddress, setError);
    return () => {
      loading?.then(URL.revokeObjectURL.bind(URL), () => undefined);
    };
  }, [load]);

  return (
    <Dialog title={Player === 'audio' ? 'Sound' : 'Video'} isWide={Player === 'video'} onClose={onClose}>
      <ErrorNotice error={error} />
      {load && !address && !error && <Loading>Loading…</Loading>}
      {address && (
        <Player
          src={address}
          controls
          autoPlay
          disableRemotePlayback
          className={styles.player}
          onError={() => {
            setAddress(undefined);
            setTried(tried + 1);
          }}
        />
      )}
      {!load && (
        <Notice>
          {files.length > 0
            ? 'This browser cannot play it.'
            : 'It is not in the book’s own file, and nothing is fetched from anywhere else.'}
        </Notice>
      )}
      {!load && fallback && <p dir="auto">{fallback}</p>}
    </Dialog>
  );
}
