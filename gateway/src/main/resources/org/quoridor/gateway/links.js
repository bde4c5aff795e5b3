// Swagger UI only lists a response's OpenAPI links. This makes them buttons under the answer. Each
// opens the next operation with its values filled in, and runs it if it only reads.

/** @typedef {{ operationId: string, description: string, parameters?: Record<string, string>, requestBody?: string, 'x-when'?: Record<string, unknown> }} Link */
/** @typedef {any} SwaggerUi it has no published types */

/** A link to the first item of a list is offered for this many items. */
const MAX_ITEMS = 10;
const FIRST_ITEM = '$response.body#/items/0/';
const PATH_PARAMETER = '$request.path.';
const POLL_MS = 50;
const MAX_POLLS = 100;

/** @param {any} subject a game, a schedule or an invitation: people know none of them by its id */
const nameOf = ({ seats, name, usesLeft, expiresAt, createdAt }) =>
  seats
    ? `${seats.map((/** @type {any} */ seat) => seat.name ?? seat.username ?? (seat.bot ? 'bot' : 'free')).join(' – ')}, ${new Date(createdAt).toLocaleString()}`
    : (name ?? `${usesLeft} left, until ${new Date(expiresAt).toLocaleString()}`);

/**
 * A link's `x-when` says which of a list's items it is offered for.
 *
 * @param {Link} link
 * @param {any} body of the response
 * @param {(name: string) => string} pathValue of the request
 * @returns {{ values: Record<string, string>, subject?: string }[]} one for each of its buttons
 */
function buttonsFor({ parameters = {}, 'x-when': when = {} }, body, pathValue) {
  const [name, source] = Object.entries(parameters)[0] ?? [];
  if (!source?.startsWith('$')) return [{ values: parameters }];
  /** @type {(value: string, item: unknown) => { values: Record<string, string>, subject: string }} */
  const about = (value, item) => ({
    values: { [name]: value },
    subject: name === 'id' ? nameOf(item) : value,
  });
  if (source.startsWith(PATH_PARAMETER)) {
    return [about(pathValue(source.slice(PATH_PARAMETER.length)), body)];
  }
  /** @type {Record<string, string>[]} */
  const items = body.items;
  const byValue = new Map(
    items
      .filter((item) => Object.entries(when).every(([field, value]) => item[field] === value))
      .map((item) => [item[source.slice(FIRST_ITEM.length)], item]),
  );
  return [...byValue].slice(0, MAX_ITEMS).map(([value, item]) => about(value, item));
}

/**
 * @param {SwaggerUi} ui
 * @param {any} spec
 * @param {Link} link
 * @param {Record<string, string>} values
 */
async function follow(ui, spec, { operationId, requestBody }, values) {
  const { path, method, tags } = Object.entries(spec.paths)
    .flatMap(([at, item]) =>
      Object.entries(item).map(([verb, operation]) => ({ ...operation, path: at, method: verb })),
    )
    .find((operation) => operation.operationId === operationId);
  const tag = tags[tags.length - 1];
  ui.layoutActions.show(['operations-tag', tag], true);
  ui.layoutActions.show(['operations', tag, operationId], true);
  // In a long document, only the operations near the window are rendered.
  ui.layoutActions.scrollToVirtualizedOperation(['operations', tag, operationId]);
  const resolved = await until(() => ui.specSelectors.specResolvedSubtree(['paths', path, method]));
  const selector = `[id$="${tag.split(' ').pop()}-${operationId}"] .execute`;
  const execute = await until(() => document.querySelector(selector));
  ui.specActions.clearResponse(path, method);
  for (const parameter of resolved.get('parameters') ?? []) {
    const value = values[parameter.get('name')];
    // A filter that an earlier button set must not stay.
    if (value || parameter.get('in') === 'query') {
      ui.specActions.changeParamByIdentity([path, method], parameter, value);
    }
  }
  if (requestBody) {
    ui.oas3Actions.setRequestBodyValue({
      value: requestBody,
      pathMethod: [path, method],
    });
  }
  execute?.closest('.opblock')?.scrollIntoView();
  if (method === 'get' && execute instanceof HTMLElement) execute.click();
}

/**
 * Polls for a value, since Swagger UI resolves and renders an operation some time after it is opened.
 *
 * @template T
 * @param {() => T} find
 */
async function until(find) {
  for (let poll = 0; poll < MAX_POLLS; poll++) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    const found = find();
    if (found) return found;
  }
  return null;
}

/** @param {any} spec the OpenAPI document */
export const linksPlugin = (spec) => () => ({
  wrapComponents: {
    /** @type {(Original: unknown, ui: SwaggerUi) => (props: any) => unknown} */
    liveResponse: (Original, ui) => (props) => {
      const { path, method, response } = props;
      const h = ui.React.createElement;
      /** @type {Link[]} */
      const links = Object.values(
        spec.paths[path][method].responses[response.get('status')]?.links ?? {},
      );
      // From the URL that was sent, since the form may have been edited since.
      /** @param {string} name */
      const pathValue = (name) =>
        decodeURIComponent(
          new URL(response.get('url')).pathname.split('/')[path.split('/').indexOf(`{${name}}`)],
        );
      const buttons = links.flatMap((link) =>
        buttonsFor(link, JSON.parse(response.get('text')), pathValue).map(({ values, subject }) =>
          h(
            'button',
            {
              className: 'btn',
              style: { margin: '0 8px 8px 0' },
              onClick: () => follow(ui, spec, link, values),
            },
            subject ? `${link.description}: ${subject}` : link.description,
          ),
        ),
      );
      return h('div', null, h(Original, props), h('div', { className: 'next-steps' }, ...buttons));
    },
  },
});
