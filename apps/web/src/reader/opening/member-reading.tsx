import type { ByteSource } from '@rainforest/protocol/bytes';
import { hasCode } from '@rainforest/protocol/errors';
import { RefreshCw } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { MembersOnly, STATUS } from '../../account/unlocking/members-only.tsx';
import { FetchQuestion } from '../../my-books/offline/fetch-question.tsx';
import { usePlan } from '../../my-books/offline/plan.ts';
import { useSavedPage } from '../../my-books/offline/use-saved-page.ts';
import { useReadingPace } from '../../my-books/sync.ts';
import { useBookRecord } from '../../my-books/use-book-record.ts';
import { BOOKS, queryClient, refresh } from '../../session/library/queries.ts';
import { usePresence } from '../../session/presence.ts';
import { Loading } from '../../ui/spinner.tsx';
import { Offer } from '../offer.tsx';
import { Fetching } from './fetching.tsx';
import { OpenBook, type ReadingProps } from './open-book.tsx';
import { type Opening, useOpening } from './opened-book.ts';
import { Refusal } from './refusal.tsx';
import { Withdrawn } from './withdrawn.tsx';
import styles from '../reader.module.css';

type Wish = Pick<Opening, 'update' | 'consent'>;

/** Only while she is unlocked. Each try at opening the book follows a click of hers. */
export function MemberReading(props: ReadingProps): ReactNode {
  const [{ number, ...wish }, setTry] = useState<Wish & { number: number }>({
    number: 0,
    update: false,
    consent: undefined,
  });
  useReadingPace();
  const visit = `${usePresence().data?.person?.keysTag ?? ''} ${number}`;
  return (
    <Try
      key={visit}
      {...props}
      opening={{ fileId: props.file.id, visit, isFree: props.book.free, ...wish }}
      onTry={(next) => {
        setTry({ ...next, number: number + 1 });
      }}
    />
  );
}

interface TryProps extends ReadingProps {
  opening: Opening;
  onTry: (wish: Wish) => void;
}

function Try({ book, file, frame: Frame, onClose, opening, onTry }: TryProps): ReactNode {
  const { opened, question, error, progress, sourceOf } = useOpening(opening);
  const { update, consent } = opening;
  const { contentId, size } = book.files.find(({ id }) => id === file.id) ?? file;
  const plan = usePlan({ id: file.id, contentId }).data;
  // What the reader loads depends on the format, so it must all come from the saved page.
  const isSavingPage = useSavedPage().isPending;

  function onReopen(): void {
    void refresh(BOOKS);
    void queryClient.invalidateQueries({ queryKey: STATUS });
    // The crowd is no longer the one that she agreed to.
    onTry({ update, consent: hasCode(error, 'CONFLICT') ? undefined : consent });
  }
  // Turning down the new version leads back to the one that she has.
  const onCancel = update ? onTry.bind(null, { update: false, consent: undefined }) : onClose;

  if (error) {
    return (
      <Frame>
        <MembersOnly>
          {hasCode(error, 'NOT_FOUND') ? (
            <Withdrawn id={book.id} known={book} />
          ) : (
            <Refusal {...{ book, error, onClose, onReopen }} />
          )}
        </MembersOnly>
      </Frame>
    );
  }
  const isAtHand = plan?.isKept && !plan.isOutdated && !progress && !question;
  const version = opened ?? (isAtHand ? { contentId, size } : undefined);
  if (version && !isSavingPage) {
    return (
      <WithRecord
        key={version.contentId}
        {...{ book, sourceOf, onClose, onReopen }}
        file={{ ...file, contentId: version.contentId, size: version.size }}
        offers={
          version.contentId !== contentId && (
            <Offer icon={RefreshCw} onPress={onTry.bind(null, { update: true, consent: undefined })}>
              Get the new version of this book
            </Offer>
          )
        }
      />
    );
  }
  // Not in the frame, whose notices ask for her account under her signature, just before a fetch.
  return (
    <main className={styles.alone}>
      {progress || isSavingPage || question ? (
        <Fetching {...{ book, isSavingPage, onCancel }} progress={opened ? undefined : progress} />
      ) : (
        <Loading>Opening the book…</Loading>
      )}
      {question && (
        <FetchQuestion
          plan={question}
          size={size}
          onChoose={(chosen) => {
            onTry({ update, consent: chosen });
          }}
          onCancel={onCancel}
        />
      )}
    </main>
  );
}

type WithRecordProps = Omit<ComponentProps<typeof OpenBook>, 'source' | 'keeper'> & {
  sourceOf: (size: number) => ByteSource;
};

function WithRecord({ sourceOf, ...props }: WithRecordProps): ReactNode {
  const [source] = useState(() => sourceOf(props.file.size));
  return <OpenBook {...props} source={source} keeper={useBookRecord(props.book, props.file.id)} />;
}
