// An e-reader, as far as a gateway can tell: Readium's OPDS client, and the calls of KOReader's plugin `kosync`.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';

const BUILD = 'dist/es8-es2017/src';
const own = createRequire(import.meta.url);
const readium = createRequire(own.resolve('r2-opds-js/package.json'));
const { DOMParser } = readium('@xmldom/xmldom');
const { XML } = readium(`r2-utils-js/${BUILD}/_utils/xml-js-mapper`);
const { OPDS } = readium(`./${BUILD}/opds/opds1/opds`);
const { convertOpds1ToOpds2 } = readium(`./${BUILD}/opds/converter`);
const globals = readium(`./${BUILD}/opds/init-globals`);
globals.initGlobalConverters_GENERIC();
globals.initGlobalConverters_OPDS();

export const md5 = (data) => createHash('md5').update(data).digest('hex');

/** As KOReader's `util.partialMD5`, whose shifts wrap as JavaScript's do. */
export const documentOf = (bytes) =>
  md5(
    Buffer.concat(
      Array.from({ length: 12 }, (_, at) => 1024 << (2 * (at - 1))).map((offset) =>
        bytes.subarray(offset, offset + 1024),
      ),
    ),
  );

const parseXml = (text) =>
  new DOMParser({ onError: (_level, message) => assert.fail(message) }).parseFromString(
    text,
    'application/xml',
  );

export function opdsClient(root, password) {
  const authorization = `Basic ${Buffer.from(`anyone:${password}`).toString('base64')}`;
  const request = (href, init = {}) => fetch(new URL(href, root), { headers: { authorization }, ...init });
  async function get(href) {
    const response = await request(href);
    const bytes = Buffer.from(await response.arrayBuffer());
    assert.equal(response.status, 200, `${href}: ${bytes.subarray(0, 200)}`);
    return { bytes, headers: response.headers };
  }
  /** In Readium's model, as Thorium shows it. */
  const feed = async (href = root) =>
    convertOpds1ToOpds2(XML.deserialize(parseXml(String((await get(href)).bytes)), OPDS));
  return {
    request,
    get,
    feed,
    /** Follows the headings with these titles. */
    async browse(...titles) {
      let page = await feed();
      for (const title of titles)
        page = await feed(page.Navigation.find(({ Title }) => Title === title).Href);
      return page;
    },
    async search(words) {
      const description = parseXml(String((await get(linkOf((await feed()).Links, 'search').Href)).bytes));
      const template = description.getElementsByTagName('Url')[0].getAttribute('template');
      return feed(template.replace('{searchTerms}', encodeURIComponent(words)));
    },
  };
}

export const linkOf = (links, rel) => links.find((link) => link.HasRel(rel));
export const filesOf = ({ Links }) => Links.filter((link) => link.HasRel('http://opds-spec.org/acquisition'));
export const titlesOf = ({ Publications = [] }) => Publications.map(({ Metadata }) => Metadata.Title);

export function koreader(server, password, device = 'Kobo') {
  async function call(method, path, body) {
    const headers = {
      accept: 'application/vnd.koreader.v1+json',
      'content-type': 'application/json',
      ...(path !== '/users/create' && { 'x-auth-user': 'anyone', 'x-auth-key': md5(password) }),
    };
    const response = await fetch(server + path, { method, headers, body: body && JSON.stringify(body) });
    return { status: response.status, body: await response.json() };
  }
  return {
    register: () => call('POST', '/users/create', { username: 'anyone', password: md5(password) }),
    authorize: () => call('GET', '/users/auth'),
    push: (document, progress, percentage) =>
      call('PUT', '/syncs/progress', { document, progress, percentage, device, device_id: md5(device) }),
    pull: (document) => call('GET', `/syncs/progress/${document}`),
  };
}
