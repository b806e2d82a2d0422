import { ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button, IconButton } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { Loading } from '../ui/spinner.tsx';
import { LinkLayer } from './links.tsx';
import type { Destination, Excerpt, ShownExcerpt } from './renderer.ts';
import { Stage } from './stage.ts';
import styles from './pop-ups.module.css';

const ZOOM_STEP = 1.5;
const LARGEST_ZOOM = 3;

interface ExcerptDialogProps {
  excerpt: Excerpt;
  onFollow: (destination: Destination) => void;
  onClose: () => void;
}

/** A note, or a table, formula or picture at its full size, over the page. */
export function ExcerptDialog({ excerpt, onFollow, onClose }: ExcerptDialogProps): ReactNode {
  const [stageElement, setStageElement] = useState<HTMLElement | null>(null);
  const viewportRef = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState<ShownExcerpt & { fitting: number }>();
  const [error, setError] = useState<Error>();
  const [zoom, setZoom] = useState(1);
  const { title, place } = excerpt;

  useEffect(() => {
    const viewport = viewportRef.current;
    if (!stageElement || !viewport) return;
    const cleanUps: (() => void)[] = [];
    const showing = excerpt.show(new Stage(stageElement, viewport), cleanUps).then((result) => {
      const fitting = Math.min(1, viewport.clientWidth / result.size.width);
      setShown({ ...result, fitting });
      // A large picture starts at a size that leaves her some idea of the whole.
      setZoom(excerpt.title === 'Picture' ? Math.min(1, fitting * ZOOM_STEP ** 2) : 1);
    }, setError);
    return () => {
      void showing.then(() => {
        for (const cleanUp of cleanUps) cleanUp();
      });
    };
  }, [excerpt, stageElement]);

  const zoomer = (wanted: number): { isDisabled: boolean; onPress: () => void } => {
    const next = Math.max(shown?.fitting ?? 1, Math.min(LARGEST_ZOOM, wanted));
    return { isDisabled: !shown || next === zoom, onPress: setZoom.bind(null, next) };
  };
  const actions = place ? (
    <Button onPress={onFollow.bind(null, { place })}>Go to the note</Button>
  ) : (
    <>
      <IconButton icon={ZoomOut} label="Smaller" {...zoomer(zoom / ZOOM_STEP)} />
      <IconButton icon={ZoomIn} label="Larger" {...zoomer(zoom * ZOOM_STEP)} />
    </>
  );
  return (
    <Dialog title={title} isWide={!place} onClose={onClose} actions={actions}>
      <ErrorNotice error={error} />
      {!shown && !error && <Loading>Loading…</Loading>}
      <div ref={viewportRef} role="group" aria-label={title} tabIndex={0} className={styles.viewport}>
        <div
          className={styles.sheet}
          style={shown && { width: zoom * shown.size.width, height: zoom * shown.size.height }}
        >
          <div className={styles.zoomed} style={{ ...shown?.size, scale: String(zoom) }}>
            <div ref={setStageElement} />
            <LinkLayer links={shown?.links ?? []} onFollow={onFollow} />
          </div>
        </div>
      </div>
    </Dialog>
  );
}
