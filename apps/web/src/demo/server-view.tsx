import type { ReactNode } from 'react';
import { count } from '../session/library/format.ts';
import type { Visit } from './tour.ts';
import styles from './ledger-view.module.css';

export function ServerView({ visits }: { visits: Visit[] | undefined }): ReactNode {
  return (
    <section aria-label="What the server saw" className={styles.ledger}>
      <h3>What the server saw</h3>
      {visits?.map(({ requests }, place) => (
        <article key={place} aria-label={`Search ${place + 1}`} className={styles.block}>
          <table>
            <caption>
              <span>
                <strong>Search {place + 1}, and its book</strong>
                {count(requests.length, 'request')}
              </span>
            </caption>
            <thead>
              <tr>
                <th>Request</th>
                <th>Body</th>
                <th>Bytes</th>
              </tr>
            </thead>
            <tbody>
              {requests.map(({ method, path, start, size }, index) => (
                <tr key={index}>
                  <td title={path}>
                    {method} {path}
                  </td>
                  <td>{start}</td>
                  <td>{size.toLocaleString('en')}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </article>
      ))}
      <p>
        {visits ? (
          <>
            These are all the requests that her device made, recorded as they left it. A <code>/crowds/</code>{' '}
            path names the crowd, and its body is her encrypted question, which is different every time.
          </>
        ) : (
          'The requests that her device makes in this step will appear here.'
        )}
      </p>
    </section>
  );
}
