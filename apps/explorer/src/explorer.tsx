import { createGraphiQLFetcher } from '@graphiql/toolkit';
import { GraphiQL } from 'graphiql';
import { createClient } from 'graphql-ws';
import { createRoot } from 'react-dom/client';

const CATALOGUE = `# The catalogue needs no key.
# Press Ctrl-Enter to run this, and Ctrl-Space for hints.
query Catalogue {
  library {
    facts {
      name
      month
    }
  }
  books(search: "", first: 5) {
    totalCount
    nodes {
      id
      title
      creators
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
`;

const NEW_BOOKS = `# Run this, and then add a book to the library.
subscription NewBooks {
  bookAdded {
    title
    creators
  }
}
`;

const url = `${location.origin}/graphql`;
const wsClient = createClient({ url: url.replace(/^http/, 'ws') });
const fetcher = createGraphiQLFetcher({ url, wsClient, enableIncrementalDelivery: false });

const main = document.querySelector('main');
if (main) {
  createRoot(main).render(
    <GraphiQL fetcher={fetcher} defaultTabs={[{ query: CATALOGUE }, { query: NEW_BOOKS }]} />,
  );
}
