import { expect, makeEpub, test, TINY_PNG } from './fixtures.js';

const RUN = "top.document.title='ran'";

function scriptedBook(flaw) {
  return makeEpub({
    chapters: [
      {
        title: 'One',
        head: `<script>${RUN}</script><script src="run.js"/>`,
        html: `<p onclick="${RUN}">Still here.${flaw}</p>
          <img src="missing.png" onerror="${RUN}"/>
          <a href="javascript:${RUN}">A link</a>
          <iframe srcdoc="&lt;script>${RUN}&lt;/script>"/><object data="two.svg"/><embed src="two.svg"/>
          <svg xmlns="http://www.w3.org/2000/svg" onload="${RUN}"><script>${RUN}</script></svg>
          <h:script xmlns:h="http://www.w3.org/1999/xhtml">${RUN}</h:script>`,
      },
    ],
    manifest: '<item id="two" href="two.svg" media-type="image/svg+xml"/>',
    spine: '<itemref idref="two"/>',
    files: {
      'OEBPS/run.js': RUN,
      'OEBPS/two.svg': `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 60" onload="${RUN}">
        <script>${RUN}</script><text y="30">Drawn here.</text></svg>`,
    },
  });
}

function callingBook(at, flaw) {
  return makeEpub({
    chapters: [
      {
        title: 'One',
        head: `<base href="${at}/base/"/><meta http-equiv="refresh" content="0;url=${at}/refresh"/>
          ${['stylesheet', 'prefetch', 'preconnect', 'icon'].map((rel) => `<link rel="${rel}" href="${at}/${rel}"/>`).join('')}
          <link rel="preload" as="image" href="${at}/preload"/><link rel="stylesheet" href="book.css"/>
          <style>@import "${at}/import"; p { background: url(${at}/style) }</style>`,
        html: `<p style="border-image: url('${at}/attribute') 1; border: solid">Still here.${flaw}</p>
          <img src="${at}/img"/><img src="relative.png"/><img src="/rooted.png"/>
          <picture><source srcset="${at}/source"/><img id="own" src="own.png" srcset="${at}/srcset 2x"/></picture>
          <video src="${at}/video" poster="${at}/poster"/><audio src="${at}/audio"/><input type="image" src="${at}/input"/>
          <iframe src="${at}/frame"/><object data="${at}/object"/><embed src="${at}/embed"/>
          <table background="${at}/table"><tr><td>A cell</td></tr></table>
          <svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink">
            <image xlink:href="${at}/image"/><use href="${at}/use#a"/><filter><feImage href="${at}/filter"/></filter>
            <rect width="9" height="9" fill="url(${at}/fill#a)" mask="url(${at}/mask#a)"/>
          </svg>`,
      },
    ],
    files: {
      'OEBPS/own.png': TINY_PNG,
      'OEBPS/book.css': `@import url(book.css); @font-face { font-family: far; src: url(${at}/font) }
        td { font-family: far; --picture: url(${at}/variable); background: var(--picture) }
        body { background: image-set("${at}/set" 1x); cursor: url(${at}/cursor), auto }`,
    },
  });
}

// An unclosed tag sends the chapter to the HTML parser. With no page policy, the reader's own layers stand alone.
for (const [markup, flaw] of [
  ['XML', ''],
  ['HTML', '<br>'],
]) {
  test(`scripts are stripped from a chapter read as ${markup}, and from an SVG page`, async ({
    page,
    reader,
  }) => {
    reader.state.sendsPolicy = false;
    await reader.open(await scriptedBook(flaw));
    const active = reader.frame.locator(
      'script, iframe, object, embed, [onclick], [onerror], [onload], [href]',
    );
    await reader.frame.getByText('Still here.').click({ force: true });
    await reader.frame.getByText('A link').click({ force: true });
    await expect(active).toHaveCount(0);
    await reader.press('Next page');
    await expect(reader.frame.getByText('Drawn here.')).toBeInViewport();
    await expect(active).toHaveCount(0);
    await expect(page).toHaveTitle('Reader');
  });

  test(`a chapter read as ${markup} attempts no request`, async ({ reader, server }) => {
    reader.state.sendsPolicy = false;
    await reader.open(await callingBook(server.origin, flaw));
    await expect(reader.frame.getByText('Still here.')).toBeInViewport();
    await expect(reader.frame.locator('#own')).toHaveJSProperty('naturalWidth', 1);
    expect(reader.attempts).toEqual([]);
    expect(reader.state.strays).toEqual([]);
  });
}

test('the frame stops a script and a request that get past the sanitizer', async ({
  page,
  reader,
  server,
}) => {
  reader.state.sendsPolicy = false;
  await reader.open(await makeEpub());
  await expect(page.locator('iframe')).toHaveAttribute('sandbox', 'allow-same-origin');
  const slipIn = (selector, url) =>
    page.evaluate(
      async ([selector, url, code]) => {
        const { body } = document.querySelector(selector).contentDocument ?? document;
        const add = (name, properties) =>
          body.appendChild(Object.assign(body.ownerDocument.createElement(name), properties));
        add('script', { textContent: code });
        await Promise.allSettled([add('img', { src: url }).decode()]);
      },
      [selector, url, RUN],
    );

  await slipIn('iframe', `${server.origin}/from-the-frame`);
  await expect(page).toHaveTitle('Reader');
  // The same outside the frame shows that this test can see both.
  await slipIn('body', `${server.origin}/from-the-page`);
  await expect(page).toHaveTitle('ran');
  expect(reader.state.strays).toEqual(['/from-the-page']);
});

test('an outside link opens only after she has seen its address and agreed', async ({
  page,
  reader,
  server,
}) => {
  const address = `${server.origin}/outside`;
  await reader.open(
    await makeEpub({ chapters: [{ title: 'One', html: `<a href="${address}">Our site</a>` }] }),
  );
  await page.getByRole('link', { name: 'Our site' }).click();
  await expect(page.getByRole('dialog')).toContainText(address);
  await reader.button('Stay here').click();
  expect(reader.attempts).toEqual([]);

  await page.getByRole('link', { name: 'Our site' }).click();
  const [opened] = await Promise.all([
    page.context().waitForEvent('page'),
    reader.button('Open link').click(),
  ]);
  await expect(opened).toHaveURL(address);
  expect(await opened.evaluate(() => [window.opener, document.referrer])).toEqual([null, '']);
});

test('a title and the labels of the contents stay text', async ({ page, reader }) => {
  const title = '<img src="x"> & <b>Co</b>';
  await reader.open(await makeEpub({ chapters: [{ title, text: 'Text.' }] }), { title });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  await reader.button('Contents').click();
  await expect(reader.button(title)).toBeVisible();
  expect(reader.attempts).toEqual([]);
});
