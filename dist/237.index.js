export const id = 237;
export const ids = [237];
export const modules = {

/***/ 60241:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ faultOf),
/* harmony export */   L: () => (/* binding */ classify)
/* harmony export */ });
/* harmony import */ var _system_retry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89871);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36290);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80351);



const BILLING = /billing_(error|disabled)|credit balance|spend_limit|reached your specified|insufficient_quota|budget_exceeded/i;
/** Gemini and Bedrock say these with a 400. */
const BAD_KEY = /API key (not valid|expired)|pass a valid API key/i;
const BAD_MODEL = /model identifier is invalid|on-demand throughput|invalid[ _]model|not a valid model/i;
const OVERLOADED = /overloaded|unavailable|timed out|timeout/i;
const RATE_LIMITED = /rate[ _]limit|throttl|please wait before/i;
const TOO_LONG = /(prompt|input) is too long|context[ _](length|window|size)|request_too_large|too many tokens|input token count/i;
const INVALID = /invalid_request|invalid_prompt|validationException/i;
/** Sorts a vendor's error by what to do next, and words the ones that the user must act on. */
function classify({ status, headers, text, usage }, model, { nameOf, logger }, remedies = {}) {
    // Redacted first: AWS repeats the session token in its errors, and half a secret would not be recognised.
    const said = (0,_system_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)((0,_system_text_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(logger.redact(text)), 400);
    const fatal = (message) => new _model_js__WEBPACK_IMPORTED_MODULE_1__/* .ModelError */ .me('fatal', `${message} (${said})`, { usage });
    const refused = remedies.refused ?? `Check ${nameOf('apiKey')}.`;
    if (status === 402 || BILLING.test(text)) {
        return fatal(`A billing limit stopped ${model}. Add credit or raise the limit, and run again.`);
    }
    if (text.includes('anthropic-workspace-id')) {
        return fatal(`This key needs a workspace. Set ${nameOf('workspace')} to the id of one that it may use.`);
    }
    if (status === 401 || BAD_KEY.test(text))
        return fatal(`The key was refused. ${refused}`);
    // OpenRouter's moderation also answers 403, but to one prompt only.
    if (status === 403 && !/moderation|flagged/i.test(text)) {
        return fatal(`Access to ${model} was refused. ${refused} It may also be closed to this account or region.`);
    }
    if (status === 404 || (status === 400 && BAD_MODEL.test(text))) {
        const remedy = remedies.notFound ?? `Check the model name and ${nameOf('baseUrl')}.`;
        return fatal(`${model} was not found. ${remedy}`);
    }
    const details = { usage, retryAfterMs: (0,_system_retry_js__WEBPACK_IMPORTED_MODULE_0__/* .retryAfterMs */ .Vs)(headers?.get('retry-after')) };
    return new _model_js__WEBPACK_IMPORTED_MODULE_1__/* .ModelError */ .me(faultOf(status, text), said, details);
}
function faultOf(status, text) {
    if (status === 429 || (status === undefined && RATE_LIMITED.test(text)))
        return 'rate-limit';
    if (status === 413 || TOO_LONG.test(text))
        return 'too-long';
    // On Bedrock this is an error, and elsewhere a stop reason.
    if (status === 409 || text.includes('schema_enforcement_failed'))
        return 'transient';
    if (status === undefined && INVALID.test(text))
        return 'rejected';
    if (status === undefined || status === 500)
        return OVERLOADED.test(text) ? 'overloaded' : 'transient';
    return status === 408 || status > 501 ? 'overloaded' : 'rejected';
}


/***/ }),

/***/ 10186:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ learning),
/* harmony export */   k: () => (/* binding */ lowerCap)
/* harmony export */ });
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80351);
/* harmony import */ var _server_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6078);


/** No server advertises what it takes, so that is learnt from its refusals, once for all later calls. */
function learning(protocol) {
    let { dialect } = protocol;
    return async (request, attempt) => {
        for (;;) {
            const tried = dialect;
            try {
                return await protocol.send(request, attempt, tried);
            }
            catch (error) {
                // The Anthropic SDK wraps whatever is thrown while it fetches a token.
                const known = [error, error.cause].find((held) => held instanceof _model_js__WEBPACK_IMPORTED_MODULE_0__/* .ModelError */ .me);
                if (known)
                    throw known;
                const failure = (0,_server_error_js__WEBPACK_IMPORTED_MODULE_1__/* .toFailure */ .w2)(error);
                const isAboutRequest = [400, 422, 500].includes(failure.status ?? 0);
                const lesson = isAboutRequest ? protocol.learn(failure.text, tried, attempt) : undefined;
                if (!lesson)
                    throw protocol.explain(failure);
                dialect = { ...dialect, ...lesson };
            }
        }
    };
}
const SMALLEST_CAP = 4096;
/** Halves the cap on a reply's length, if the refusal is about that. */
function lowerCap(refusal, cap) {
    const isAboutCap = /max_\w*tokens|in the completion/.test(refusal);
    return isAboutCap && cap > SMALLEST_CAP ? { mostTokens: Math.ceil(cap / 2) } : undefined;
}


/***/ }),

/***/ 15577:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ CLIENT_OPTIONS),
  w: () => (/* binding */ messagesModel)
});

// EXTERNAL MODULE: ./src/models/faults.ts
var faults = __webpack_require__(60241);
// EXTERNAL MODULE: ./src/models/protocols/dialect.ts
var dialect = __webpack_require__(10186);
// EXTERNAL MODULE: ./src/models/model.ts
var model = __webpack_require__(80351);
// EXTERNAL MODULE: ./src/system/lists.ts
var lists = __webpack_require__(83196);
;// CONCATENATED MODULE: ./src/models/protocols/strict-tools.ts

/** The Anthropic API's limits on the strict tools of one request, taken together. */
const MOST = { tools: 20, optional: 24, unions: 16 };
/** As many tools as the limits allow. The answers come first: a malformed lookup costs only a turn. */
function strictTools(tools) {
    const isAnswer = ({ name }) => Number(name.startsWith('submit_'));
    const chosen = new Set();
    for (const tool of tools.toSorted((a, b) => isAnswer(b) - isAnswer(a))) {
        if (fits([...chosen, tool]))
            chosen.add(tool);
    }
    return chosen;
}
function fits(tools) {
    const schemas = tools.flatMap(({ schema }) => withNested(schema));
    const optional = schemas.map(({ properties = {}, required = [] }) => Object.keys(properties).length - required.length);
    const unions = schemas.filter(({ type, anyOf }) => anyOf !== undefined || Array.isArray(type));
    return tools.length <= MOST.tools && (0,lists/* sum */.cz)(optional) <= MOST.optional && unions.length <= MOST.unions;
}
function withNested(schema) {
    const { properties = {}, items, anyOf = [] } = schema;
    return [schema, ...[...Object.values(properties), ...(items ? [items] : []), ...anyOf].flatMap(withNested)];
}

;// CONCATENATED MODULE: ./src/models/protocols/messages-wire.ts


function toParams({ system, tools, shared, task, turns }, dialect) {
    const breakpoint = { cache_control: { type: 'ephemeral' } };
    const strict = strictTools(dialect.strict ? tools : []);
    return {
        ...(dialect.thinking && { thinking: { type: 'adaptive' } }),
        ...(dialect.effort && { output_config: { effort: dialect.effort } }),
        ...(dialect.cache === 'automatic' && breakpoint),
        system,
        tools: tools.map((tool) => ({
            name: tool.name,
            description: tool.description,
            input_schema: { ...tool.schema, type: 'object' },
            ...(strict.has(tool) && { strict: true }),
        })),
        messages: [
            {
                role: 'user',
                content: [
                    { type: 'text', text: shared, ...(dialect.cache !== 'none' && breakpoint) },
                    { type: 'text', text: task },
                ],
            },
            ...turns.flatMap(toMessages),
        ],
    };
}
function toMessages({ reply, results, note }) {
    const blocks = reply.raw;
    // The API refuses a turn that ends in thinking, as one that was cut off may.
    const isSaid = (block) => block.type === 'tool_use' || (block.type === 'text' && block.text.trim() !== '');
    const said = blocks.slice(0, blocks.findLastIndex(isSaid) + 1);
    const response = [
        ...results.map(({ id, text, isError }) => ({
            type: 'tool_result',
            tool_use_id: id,
            content: text,
            is_error: isError,
        })),
        ...(note === undefined ? [] : [{ type: 'text', text: note }]),
    ];
    return [
        ...(said.length > 0 ? [{ role: 'assistant', content: said }] : []),
        { role: 'user', content: response },
    ];
}
function toReply({ content, stop_reason: reason, stop_details: details, usage: counted, }) {
    const usage = toUsage(counted);
    if (reason === 'model_context_window_exceeded')
        throw new model/* ModelError */.me('too-long', reason, { usage });
    if (reason === 'schema_enforcement_failed' || reason === null) {
        throw new model/* ModelError */.me('transient', reason ?? 'the reply ended early', { usage });
    }
    const finished = reason === 'end_turn' || reason === 'tool_use' || reason === 'stop_sequence';
    const text = content.map((block) => (block.type === 'text' ? block.text : '')).join('');
    return {
        stop: finished ? 'finished' : reason === 'refusal' ? 'refused' : 'cut-off',
        text: [details?.category, details?.explanation].filter(Boolean).join(': ') || text,
        calls: content.filter((block) => block.type === 'tool_use'),
        usage,
        raw: content,
    };
}
function toUsage(usage) {
    return {
        input: usage.input_tokens,
        cacheRead: usage.cache_read_input_tokens ?? 0,
        cacheWrite: usage.cache_creation_input_tokens ?? 0,
        output: usage.output_tokens,
    };
}

// EXTERNAL MODULE: ./src/models/protocols/server-error.ts
var server_error = __webpack_require__(6078);
;// CONCATENATED MODULE: ./src/models/protocols/messages.ts




/** For each of Anthropic's SDKs. */
const CLIENT_OPTIONS = {
    fetch: server_error/* fetchWithPlainErrors */.Uk,
    // The SDK would obey any retry-after, and does not retry in mid-stream. The gateway does both.
    maxRetries: 0,
    openTelemetry: false,
    logLevel: 'off',
};
/** Claude over the Messages API, whether Anthropic or a cloud serves it. */
function messagesModel(client, { name, model = '', effort }, endpoint, remedies) {
    let accepted;
    const reply = (0,dialect/* learning */.$)({
        dialect: firstDialect(model, effort),
        async send(request, { maxTokens, silenceMs, onStart }, dialect) {
            const stream = client.messages.stream({ model, max_tokens: maxTokens, ...toParams(request, dialect) }, { signal: request.deadline.signal, timeout: silenceMs, streamIdleTimeout: silenceMs });
            let usage;
            stream.on('streamEvent', (_, snapshot) => {
                usage = toUsage(snapshot.usage);
                onStart();
            });
            const message = await stream.finalMessage().catch((error) => {
                // A stream that had begun is billed.
                throw usage ? (0,faults/* classify */.L)({ ...(0,server_error/* toFailure */.w2)(error), usage }, name, endpoint, remedies) : error;
            });
            accepted = dialect;
            return toReply(message);
        },
        learn(refusal, tried) {
            // What has worked stays: a change to it would void the thinking in every conversation under way.
            const lesson = tried === accepted ? undefined : learn(refusal, tried);
            if (lesson) {
                endpoint.logger.warn(`${name} does not take our ${Object.keys(lesson).join()} option, and goes without.`);
            }
            return lesson;
        },
        explain: (failure) => (0,faults/* classify */.L)(failure, name, endpoint, remedies),
    });
    return { streams: true, reply };
}
/** Leaves out what older models are known to answer with 400. */
function firstDialect(model, effort) {
    const hasEffort = !model.includes('claude-haiku-4');
    const lacksXhigh = effort === 'xhigh' && /claude-\w+-4-[56]/.test(model);
    return {
        effort: hasEffort ? (lacksXhigh ? 'high' : effort) : undefined,
        thinking: hasEffort && !model.includes('claude-opus-4-5'),
        strict: true,
        cache: 'automatic',
    };
}
function learn(refusal, { effort, thinking, strict, cache }) {
    if (effort && /output_config|\beffort\b/.test(refusal))
        return { effort: undefined };
    if (thinking && /\b(adaptive|thinking)\b/.test(refusal))
        return { thinking: false };
    if (strict && /\bstrict\b|structured.outputs|grammar/i.test(refusal))
        return { strict: false };
    if (cache !== 'none' && refusal.includes('cache_control')) {
        return { cache: cache === 'automatic' ? 'blocks' : 'none' };
    }
    return undefined;
}


/***/ }),

/***/ 6078:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kd: () => (/* binding */ errorIn),
/* harmony export */   Uk: () => (/* binding */ fetchWithPlainErrors),
/* harmony export */   gP: () => (/* binding */ ServerError),
/* harmony export */   w2: () => (/* binding */ toFailure)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49567);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76578);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29207);
/* harmony import */ var _system_network_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76523);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60241);





/** An error that a server put inside a reply whose status was 200. */
class ServerError extends Error {
    status;
    constructor(message, status) {
        super(message);
        this.status = status;
    }
}
const anyObject = zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J());
const statusCode = zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .ai().int().min(400).max(599);
/**
 * The reason in an error's body. OpenAI nests it in `error`, and Gemini puts that in a list. Ollama's `error`
 * may be a string. vLLM and Mistral use `message` or `detail`. OpenRouter keeps its provider's in `metadata.raw`.
 */
function reasonIn(body) {
    const outer = Array.isArray(body) ? body[0] : body;
    const inner = anyObject.safeParse(outer).data?.error ?? outer;
    const { message, detail, metadata, param, type, code, status } = anyObject.safeParse(inner).data ?? {};
    const pieces = [
        message ?? detail ?? inner,
        anyObject.safeParse(metadata).data?.raw,
        param,
        type,
        code,
        status,
    ];
    const words = pieces
        .filter(Boolean)
        .map((piece) => (typeof piece === 'string' ? piece : JSON.stringify(piece)));
    return new ServerError(words.join(' '), statusCode.safeParse(code).data ?? statusCode.safeParse(status).data);
}
/** The error that a reply or one of its events reports, if any. */
function errorIn(body) {
    const { error, object, type } = anyObject.safeParse(Array.isArray(body) ? body[0] : body).data ?? {};
    return error || object === 'error' || type === 'error' ? reasonIn(body) : undefined;
}
/** Gives the SDKs every JSON error in the one form that they read, also one that came with status 200. */
const fetchWithPlainErrors = async (url, init) => {
    const response = await (0,_system_network_js__WEBPACK_IMPORTED_MODULE_0__/* .proxiedFetch */ .iR)(url, init);
    if (!response.headers.get('content-type')?.includes('json'))
        return response;
    const text = await response.text();
    const body = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .q)(text);
    const error = response.ok ? errorIn(body) : reasonIn(body ?? text);
    const headers = [...response.headers].filter(([name]) => !/^content-(length|encoding)$/.test(name));
    if (!error)
        return new Response(text, { status: response.status, headers });
    const status = response.ok ? (error.status ?? guessStatus(error.message)) : response.status;
    return new Response(JSON.stringify({ error: { message: error.message } }), { status, headers });
};
function guessStatus(text) {
    const fault = (0,_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .faultOf */ .K)(undefined, text);
    return fault === 'rate-limit' ? 429 : fault === 'overloaded' ? 503 : 400;
}
/** Reads either SDK's error, or a ServerError. */
function toFailure(error) {
    const { status, headers, cause } = (error ?? {});
    // "Connection error." alone would hide a wrong host name or certificate.
    let root = cause;
    while (root instanceof Error && root.cause !== undefined)
        root = root.cause;
    const [said, reason] = [(0,_system_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .b)(error), root === undefined ? '' : (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .b)(root)];
    return { status, headers, text: said.includes(reason) ? said : `${said} ${reason}` };
}


/***/ }),

/***/ 44237:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  connect: () => (/* binding */ connect)
});

// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/core/error.mjs
var error = __webpack_require__(25064);
;// CONCATENATED MODULE: ./node_modules/@anthropic-ai/foundry-sdk/internal/utils/values.mjs

// https://url.spec.whatwg.org/#url-scheme-string
const startsWithSchemeRegexp = /^[a-z][a-z0-9+.-]*:/i;
const isAbsoluteURL = (url) => {
    return startsWithSchemeRegexp.test(url);
};
let values_isArray = (val) => ((values_isArray = Array.isArray), values_isArray(val));
let isReadonlyArray = values_isArray;
/** Returns an object if the given value isn't an object, otherwise returns as-is */
function maybeObj(x) {
    if (typeof x !== 'object') {
        return {};
    }
    return x ?? {};
}
// https://stackoverflow.com/a/34491287
function isEmptyObj(obj) {
    if (!obj)
        return true;
    for (const _k in obj)
        return false;
    return true;
}
// https://eslint.org/docs/latest/rules/no-prototype-builtins
function values_hasOwn(obj, key) {
    return Object.prototype.hasOwnProperty.call(obj, key);
}
function isObj(obj) {
    return obj != null && typeof obj === 'object' && !Array.isArray(obj);
}
const ensurePresent = (value) => {
    if (value == null) {
        throw new AnthropicError(`Expected a value to be given but received ${value} instead.`);
    }
    return value;
};
const validatePositiveInteger = (name, n) => {
    if (typeof n !== 'number' || !Number.isInteger(n)) {
        throw new AnthropicError(`${name} must be an integer`);
    }
    if (n < 0) {
        throw new AnthropicError(`${name} must be a positive integer`);
    }
    return n;
};
const CREDENTIAL_OPTIONS = ['apiKey', 'authToken', 'credentials', 'config', 'profile'];
/**
 * Throws when `options` holds a first-party credential option that a platform
 * client does not accept, so that a new one is rejected until the client opts
 * in. `null` passes, because the base `withOptions` fills the credential
 * options it clears with `null`.
 */
const rejectUnsupportedCredentials = (options, platform) => {
    for (const name of CREDENTIAL_OPTIONS) {
        if (!platform.accepts.includes(name) && options[name] != null) {
            throw new error/* AnthropicError */.pJ(platform.unsupportedOptionMessage(name));
        }
    }
};
const coerceInteger = (value) => {
    if (typeof value === 'number')
        return Math.round(value);
    if (typeof value === 'string')
        return parseInt(value, 10);
    throw new AnthropicError(`Could not coerce ${value} (type: ${typeof value}) into a number`);
};
const coerceFloat = (value) => {
    if (typeof value === 'number')
        return value;
    if (typeof value === 'string')
        return parseFloat(value);
    throw new AnthropicError(`Could not coerce ${value} (type: ${typeof value}) into a number`);
};
const coerceBoolean = (value) => {
    const text = String(value).toLowerCase();
    if (text === 'true' || text === '1')
        return true;
    if (text === 'false' || text === '0')
        return false;
    throw new AnthropicError(`Could not coerce ${value} (type: ${typeof value}) into a boolean`);
};
const maybeCoerceInteger = (value) => {
    if (value == null) {
        return undefined;
    }
    return coerceInteger(value);
};
const maybeCoerceFloat = (value) => {
    if (value == null) {
        return undefined;
    }
    return coerceFloat(value);
};
const maybeCoerceBoolean = (value) => {
    if (value == null) {
        return undefined;
    }
    return coerceBoolean(value);
};
const safeJSON = (text) => {
    try {
        return JSON.parse(text);
    }
    catch (err) {
        return undefined;
    }
};
// Gets a value from an object, deletes the key, and returns the value (or undefined if not found)
const pop = (obj, key) => {
    const value = obj[key];
    delete obj[key];
    return value;
};
/**
 * Compile-time exhaustiveness check: passing a value here only type-checks once every
 * member of its union has been handled. Does nothing at runtime, so unknown values from a
 * newer API version fall through instead of throwing.
 */
function checkNever(_value) { }
//# sourceMappingURL=values.mjs.map
;// CONCATENATED MODULE: ./node_modules/@anthropic-ai/foundry-sdk/internal/headers.mjs

const brand_privateNullableHeaders = Symbol.for('brand.privateNullableHeaders');
function* iterateHeaders(headers) {
    if (!headers)
        return;
    if (brand_privateNullableHeaders in headers) {
        const { values, nulls } = headers;
        yield* values.entries();
        for (const name of nulls) {
            yield [name, null];
        }
        return;
    }
    let shouldClear = false;
    let iter;
    if (headers instanceof Headers) {
        iter = headers.entries();
    }
    else if (isReadonlyArray(headers)) {
        iter = headers;
    }
    else {
        shouldClear = true;
        iter = Object.entries(headers ?? {});
    }
    for (let row of iter) {
        const name = row[0];
        if (typeof name !== 'string')
            throw new TypeError('expected header name to be a string');
        const values = isReadonlyArray(row[1]) ? row[1] : [row[1]];
        let didClear = false;
        for (const value of values) {
            if (value === undefined)
                continue;
            // Objects keys always overwrite older headers, they never append.
            // Yield the clear sentinel before adding the new values, so the
            // consumer can tell this synthetic "clear-before-set" apart from a
            // user's explicit `null` (= remove).
            if (shouldClear && !didClear) {
                didClear = true;
                yield [name, clearSentinel];
            }
            yield [name, value];
        }
    }
}
/** Distinguishes iterateHeaders' synthetic clear-before-set from a user `null`. */
const clearSentinel = Symbol('clear');
/**
 * Headers whose values accumulate across {@link buildHeaders} sources instead
 * of the later source's value replacing the earlier one. Values are
 * comma-appended (deduplicated, order-preserving) into a single header line.
 */
const APPEND_HEADERS = new Set(['x-stainless-helper']);
const appendHeaderValue = (existing, addition) => {
    const tokens = existing ?
        existing
            .split(',')
            .map((t) => t.trim())
            .filter(Boolean)
        : [];
    for (const tok of addition.split(',').map((t) => t.trim())) {
        if (tok && !tokens.includes(tok))
            tokens.push(tok);
    }
    return tokens.join(', ');
};
const buildHeaders = (newHeaders) => {
    const targetHeaders = new Headers();
    const nullHeaders = new Set();
    for (const headers of newHeaders) {
        const seenHeaders = new Set();
        for (const [name, value] of iterateHeaders(headers)) {
            const lowerName = name.toLowerCase();
            if (APPEND_HEADERS.has(lowerName)) {
                // Accumulating headers ignore the synthetic clear-before-set; an
                // explicit `null` (any source shape) is honored as removal.
                if (value === clearSentinel)
                    continue;
                if (value === null) {
                    targetHeaders.delete(name);
                    nullHeaders.add(lowerName);
                }
                else {
                    targetHeaders.set(name, appendHeaderValue(targetHeaders.get(name), value));
                    nullHeaders.delete(lowerName);
                }
                continue;
            }
            if (value === clearSentinel || !seenHeaders.has(lowerName)) {
                targetHeaders.delete(name);
                seenHeaders.add(lowerName);
                if (value === clearSentinel)
                    continue;
            }
            if (value === null) {
                targetHeaders.delete(name);
                nullHeaders.add(lowerName);
            }
            else {
                try {
                    targetHeaders.append(name, value);
                }
                catch {
                    // The runtime's error can quote the value, which may be a secret.
                    throw new TypeError(`The value of the \`${name}\` header contains a line break or another invalid character`);
                }
                nullHeaders.delete(lowerName);
            }
        }
    }
    return { [brand_privateNullableHeaders]: true, values: targetHeaders, nulls: nullHeaders };
};
const isEmptyHeaders = (headers) => {
    for (const _ of iterateHeaders(headers))
        return false;
    return true;
};
//# sourceMappingURL=headers.mjs.map
;// CONCATENATED MODULE: ./node_modules/@anthropic-ai/foundry-sdk/internal/utils/env.mjs
/**
 * Read an environment variable.
 *
 * Trims beginning and trailing whitespace.
 *
 * Will return undefined if the environment variable doesn't exist or cannot be accessed.
 */
const env_readEnv = (env) => {
    if (typeof globalThis.process !== 'undefined') {
        return globalThis.process.env?.[env]?.trim() || undefined;
    }
    if (typeof globalThis.Deno !== 'undefined') {
        return globalThis.Deno.env?.get?.(env)?.trim() || undefined;
    }
    return undefined;
};
//# sourceMappingURL=env.mjs.map
;// CONCATENATED MODULE: ./node_modules/@anthropic-ai/foundry-sdk/internal/utils/log.mjs


const defaultLogLevel = 'warn';
const levelNumbers = {
    off: 0,
    error: 200,
    warn: 300,
    info: 400,
    debug: 500,
};
const parseLogLevel = (maybeLevel, sourceName, logger) => {
    if (!maybeLevel) {
        return undefined;
    }
    if (hasOwn(levelNumbers, maybeLevel)) {
        return maybeLevel;
    }
    logger.warn(`${sourceName} was set to ${JSON.stringify(maybeLevel)}, expected one of ${JSON.stringify(Object.keys(levelNumbers))}`);
    return undefined;
};
function noop() { }
function makeLogFn(fnLevel, logger, logLevel) {
    if (!logger || levelNumbers[fnLevel] > levelNumbers[logLevel]) {
        return noop;
    }
    else {
        // Don't wrap logger functions, we want the stacktrace intact!
        return logger[fnLevel].bind(logger);
    }
}
const noopLogger = {
    error: noop,
    warn: noop,
    info: noop,
    debug: noop,
};
let cachedLoggers = /* @__PURE__ */ new WeakMap();
function filterLogger(logger, logLevel) {
    const cachedLogger = cachedLoggers.get(logger);
    if (cachedLogger && cachedLogger[0] === logLevel) {
        return cachedLogger[1];
    }
    const levelLogger = {
        error: makeLogFn('error', logger, logLevel),
        warn: makeLogFn('warn', logger, logLevel),
        info: makeLogFn('info', logger, logLevel),
        debug: makeLogFn('debug', logger, logLevel),
    };
    cachedLoggers.set(logger, [logLevel, levelLogger]);
    return levelLogger;
}
function loggerFor(client) {
    const logger = client.logger;
    const logLevel = client.logLevel ?? 'off';
    if (!logger) {
        return noopLogger;
    }
    return filterLogger(logger, logLevel);
}
let lastEnvLevel;
let cachedDefaultLogger;
/**
 * A logger matching the client defaults — `console`, filtered to
 * `ANTHROPIC_LOG` or {@link defaultLogLevel} — for contexts with no client to
 * read the configured `logger`/`logLevel` from.
 *
 * Cached per `ANTHROPIC_LOG` value so an invalid value warns once, like a
 * client construction does, rather than on every request.
 */
function defaultLogger() {
    const envLevel = readEnv('ANTHROPIC_LOG');
    if (!cachedDefaultLogger || envLevel !== lastEnvLevel) {
        lastEnvLevel = envLevel;
        const logger = filterLogger(console, defaultLogLevel);
        const level = parseLogLevel(envLevel, "process.env['ANTHROPIC_LOG']", logger);
        cachedDefaultLogger = filterLogger(console, level ?? defaultLogLevel);
    }
    return cachedDefaultLogger;
}
/**
 * Logs `details` at debug level. Formatting copies headers and options, so it
 * runs only when debug logging is enabled.
 */
function debugLogRequestDetails(logger, message, details) {
    // `loggerFor` filters disabled levels to `noop`.
    if (logger.debug === noop) {
        return;
    }
    logger.debug(message, formatRequestDetails(details));
}
const formatRequestDetails = (details) => {
    if (details.options) {
        details.options = { ...details.options };
        delete details.options['headers']; // redundant + leaks internals
        delete details.options['__span']; // internal + circular, which fails a logger that writes JSON
    }
    if (details.headers) {
        details.headers = Object.fromEntries((details.headers instanceof Headers ? [...details.headers] : Object.entries(details.headers)).map(([name, value]) => [
            name,
            (name.toLowerCase() === 'authorization' ||
                name.toLowerCase() === 'proxy-authorization' ||
                name.toLowerCase() === 'api-key' ||
                name.toLowerCase() === 'x-api-key' ||
                name.toLowerCase() === 'x-amz-security-token' ||
                name.toLowerCase() === 'cookie' ||
                name.toLowerCase() === 'set-cookie') ?
                '***'
                : value,
        ]));
    }
    if ('retryOfRequestLogID' in details) {
        if (details.retryOfRequestLogID) {
            details.retryOf = details.retryOfRequestLogID;
        }
        delete details.retryOfRequestLogID;
    }
    return details;
};
//# sourceMappingURL=log.mjs.map
;// CONCATENATED MODULE: ./node_modules/@anthropic-ai/foundry-sdk/internal/qs/formats.mjs
const formats_default_format = 'RFC3986';
const default_formatter = (v) => String(v);
const formats_formatters = {
    RFC1738: (v) => String(v).replace(/%20/g, '+'),
    RFC3986: default_formatter,
};
const RFC1738 = 'RFC1738';
const RFC3986 = 'RFC3986';
//# sourceMappingURL=formats.mjs.map
;// CONCATENATED MODULE: ./node_modules/@anthropic-ai/foundry-sdk/internal/qs/utils.mjs


let utils_has = (obj, key) => ((utils_has = Object.hasOwn ?? Function.prototype.call.bind(Object.prototype.hasOwnProperty)),
    utils_has(obj, key));
const hex_table = /* @__PURE__ */ (() => {
    const array = [];
    for (let i = 0; i < 256; ++i) {
        array.push('%' + ((i < 16 ? '0' : '') + i.toString(16)).toUpperCase());
    }
    return array;
})();
function compact_queue(queue) {
    while (queue.length > 1) {
        const item = queue.pop();
        if (!item)
            continue;
        const obj = item.obj[item.prop];
        if (isArray(obj)) {
            const compacted = [];
            for (let j = 0; j < obj.length; ++j) {
                if (typeof obj[j] !== 'undefined') {
                    compacted.push(obj[j]);
                }
            }
            // @ts-ignore
            item.obj[item.prop] = compacted;
        }
    }
}
function array_to_object(source, options) {
    const obj = options && options.plainObjects ? Object.create(null) : {};
    for (let i = 0; i < source.length; ++i) {
        if (typeof source[i] !== 'undefined') {
            obj[i] = source[i];
        }
    }
    return obj;
}
function merge(target, source, options = {}) {
    if (!source) {
        return target;
    }
    if (typeof source !== 'object') {
        if (isArray(target)) {
            target.push(source);
        }
        else if (target && typeof target === 'object') {
            if ((options && (options.plainObjects || options.allowPrototypes)) || !utils_has(Object.prototype, source)) {
                target[source] = true;
            }
        }
        else {
            return [target, source];
        }
        return target;
    }
    if (!target || typeof target !== 'object') {
        return [target].concat(source);
    }
    let mergeTarget = target;
    if (isArray(target) && !isArray(source)) {
        // @ts-ignore
        mergeTarget = array_to_object(target, options);
    }
    if (isArray(target) && isArray(source)) {
        source.forEach(function (item, i) {
            if (utils_has(target, i)) {
                const targetItem = target[i];
                if (targetItem && typeof targetItem === 'object' && item && typeof item === 'object') {
                    target[i] = merge(targetItem, item, options);
                }
                else {
                    target.push(item);
                }
            }
            else {
                target[i] = item;
            }
        });
        return target;
    }
    return Object.keys(source).reduce(function (acc, key) {
        const value = source[key];
        if (utils_has(acc, key)) {
            acc[key] = merge(acc[key], value, options);
        }
        else {
            acc[key] = value;
        }
        return acc;
    }, mergeTarget);
}
function assign_single_source(target, source) {
    return Object.keys(source).reduce(function (acc, key) {
        acc[key] = source[key];
        return acc;
    }, target);
}
function decode(str, _, charset) {
    const strWithoutPlus = str.replace(/\+/g, ' ');
    if (charset === 'iso-8859-1') {
        // unescape never throws, no try...catch needed:
        return strWithoutPlus.replace(/%[0-9a-f]{2}/gi, unescape);
    }
    // utf-8
    try {
        return decodeURIComponent(strWithoutPlus);
    }
    catch (e) {
        return strWithoutPlus;
    }
}
const limit = 1024;
const encode = (str, _defaultEncoder, charset, _kind, format) => {
    // This code was originally written by Brian White for the io.js core querystring library.
    // It has been adapted here for stricter adherence to RFC 3986
    if (str.length === 0) {
        return str;
    }
    let string = str;
    if (typeof str === 'symbol') {
        string = Symbol.prototype.toString.call(str);
    }
    else if (typeof str !== 'string') {
        string = String(str);
    }
    if (charset === 'iso-8859-1') {
        return escape(string).replace(/%u[0-9a-f]{4}/gi, function ($0) {
            return '%26%23' + parseInt($0.slice(2), 16) + '%3B';
        });
    }
    let out = '';
    for (let j = 0; j < string.length; j += limit) {
        const segment = string.length >= limit ? string.slice(j, j + limit) : string;
        const arr = [];
        for (let i = 0; i < segment.length; ++i) {
            let c = segment.charCodeAt(i);
            if (c === 0x2d || // -
                c === 0x2e || // .
                c === 0x5f || // _
                c === 0x7e || // ~
                (c >= 0x30 && c <= 0x39) || // 0-9
                (c >= 0x41 && c <= 0x5a) || // a-z
                (c >= 0x61 && c <= 0x7a) || // A-Z
                (format === RFC1738 && (c === 0x28 || c === 0x29)) // ( )
            ) {
                arr[arr.length] = segment.charAt(i);
                continue;
            }
            if (c < 0x80) {
                arr[arr.length] = hex_table[c];
                continue;
            }
            if (c < 0x800) {
                arr[arr.length] = hex_table[0xc0 | (c >> 6)] + hex_table[0x80 | (c & 0x3f)];
                continue;
            }
            if (c < 0xd800 || c >= 0xe000) {
                arr[arr.length] =
                    hex_table[0xe0 | (c >> 12)] + hex_table[0x80 | ((c >> 6) & 0x3f)] + hex_table[0x80 | (c & 0x3f)];
                continue;
            }
            i += 1;
            c = 0x10000 + (((c & 0x3ff) << 10) | (segment.charCodeAt(i) & 0x3ff));
            arr[arr.length] =
                hex_table[0xf0 | (c >> 18)] +
                    hex_table[0x80 | ((c >> 12) & 0x3f)] +
                    hex_table[0x80 | ((c >> 6) & 0x3f)] +
                    hex_table[0x80 | (c & 0x3f)];
        }
        out += arr.join('');
    }
    return out;
};
function compact(value) {
    const queue = [{ obj: { o: value }, prop: 'o' }];
    const refs = [];
    for (let i = 0; i < queue.length; ++i) {
        const item = queue[i];
        // @ts-ignore
        const obj = item.obj[item.prop];
        const keys = Object.keys(obj);
        for (let j = 0; j < keys.length; ++j) {
            const key = keys[j];
            const val = obj[key];
            if (typeof val === 'object' && val !== null && refs.indexOf(val) === -1) {
                queue.push({ obj: obj, prop: key });
                refs.push(val);
            }
        }
    }
    compact_queue(queue);
    return value;
}
function is_regexp(obj) {
    return Object.prototype.toString.call(obj) === '[object RegExp]';
}
function utils_is_buffer(obj) {
    if (!obj || typeof obj !== 'object') {
        return false;
    }
    return !!(obj.constructor && obj.constructor.isBuffer && obj.constructor.isBuffer(obj));
}
function combine(a, b) {
    return [].concat(a, b);
}
function utils_maybe_map(val, fn) {
    if (isArray(val)) {
        const mapped = [];
        for (let i = 0; i < val.length; i += 1) {
            mapped.push(fn(val[i]));
        }
        return mapped;
    }
    return fn(val);
}
//# sourceMappingURL=utils.mjs.map
;// CONCATENATED MODULE: ./node_modules/@anthropic-ai/foundry-sdk/internal/qs/stringify.mjs



const array_prefix_generators = {
    brackets(prefix) {
        return String(prefix) + '[]';
    },
    comma: 'comma',
    indices(prefix, key) {
        return String(prefix) + '[' + key + ']';
    },
    repeat(prefix) {
        return String(prefix);
    },
};
const push_to_array = function (arr, value_or_array) {
    Array.prototype.push.apply(arr, isArray(value_or_array) ? value_or_array : [value_or_array]);
};
let toISOString;
const defaults = {
    addQueryPrefix: false,
    allowDots: false,
    allowEmptyArrays: false,
    arrayFormat: 'indices',
    charset: 'utf-8',
    charsetSentinel: false,
    delimiter: '&',
    encode: true,
    encodeDotInKeys: false,
    encoder: encode,
    encodeValuesOnly: false,
    format: formats_default_format,
    formatter: default_formatter,
    /** @deprecated */
    indices: false,
    serializeDate(date) {
        return (toISOString ?? (toISOString = Function.prototype.call.bind(Date.prototype.toISOString)))(date);
    },
    skipNulls: false,
    strictNullHandling: false,
};
function is_non_nullish_primitive(v) {
    return (typeof v === 'string' ||
        typeof v === 'number' ||
        typeof v === 'boolean' ||
        typeof v === 'symbol' ||
        typeof v === 'bigint');
}
const sentinel = {};
function inner_stringify(object, prefix, generateArrayPrefix, commaRoundTrip, allowEmptyArrays, strictNullHandling, skipNulls, encodeDotInKeys, encoder, filter, sort, allowDots, serializeDate, format, formatter, encodeValuesOnly, charset, sideChannel) {
    let obj = object;
    let tmp_sc = sideChannel;
    let step = 0;
    let find_flag = false;
    while ((tmp_sc = tmp_sc.get(sentinel)) !== void undefined && !find_flag) {
        // Where object last appeared in the ref tree
        const pos = tmp_sc.get(object);
        step += 1;
        if (typeof pos !== 'undefined') {
            if (pos === step) {
                throw new RangeError('Cyclic object value');
            }
            else {
                find_flag = true; // Break while
            }
        }
        if (typeof tmp_sc.get(sentinel) === 'undefined') {
            step = 0;
        }
    }
    if (typeof filter === 'function') {
        obj = filter(prefix, obj);
    }
    else if (obj instanceof Date) {
        obj = serializeDate?.(obj);
    }
    else if (generateArrayPrefix === 'comma' && isArray(obj)) {
        obj = maybe_map(obj, function (value) {
            if (value instanceof Date) {
                return serializeDate?.(value);
            }
            return value;
        });
    }
    if (obj === null) {
        if (strictNullHandling) {
            return encoder && !encodeValuesOnly ?
                // @ts-expect-error
                encoder(prefix, defaults.encoder, charset, 'key', format)
                : prefix;
        }
        obj = '';
    }
    if (is_non_nullish_primitive(obj) || is_buffer(obj)) {
        if (encoder) {
            const key_value = encodeValuesOnly ? prefix
                // @ts-expect-error
                : encoder(prefix, defaults.encoder, charset, 'key', format);
            return [
                formatter?.(key_value) +
                    '=' +
                    // @ts-expect-error
                    formatter?.(encoder(obj, defaults.encoder, charset, 'value', format)),
            ];
        }
        return [formatter?.(prefix) + '=' + formatter?.(String(obj))];
    }
    const values = [];
    if (typeof obj === 'undefined') {
        return values;
    }
    let obj_keys;
    if (generateArrayPrefix === 'comma' && isArray(obj)) {
        // we need to join elements in
        if (encodeValuesOnly && encoder) {
            // @ts-expect-error values only
            obj = maybe_map(obj, encoder);
        }
        obj_keys = [{ value: obj.length > 0 ? obj.join(',') || null : void undefined }];
    }
    else if (isArray(filter)) {
        obj_keys = filter;
    }
    else {
        const keys = Object.keys(obj);
        obj_keys = sort ? keys.sort(sort) : keys;
    }
    const encoded_prefix = encodeDotInKeys ? String(prefix).replace(/\./g, '%2E') : String(prefix);
    const adjusted_prefix = commaRoundTrip && isArray(obj) && obj.length === 1 ? encoded_prefix + '[]' : encoded_prefix;
    if (allowEmptyArrays && isArray(obj) && obj.length === 0) {
        return adjusted_prefix + '[]';
    }
    for (let j = 0; j < obj_keys.length; ++j) {
        const key = obj_keys[j];
        const value = 
        // @ts-ignore
        typeof key === 'object' && typeof key.value !== 'undefined' ? key.value : obj[key];
        if (skipNulls && value === null) {
            continue;
        }
        // @ts-ignore
        const encoded_key = allowDots && encodeDotInKeys ? key.replace(/\./g, '%2E') : key;
        const key_prefix = isArray(obj) ?
            typeof generateArrayPrefix === 'function' ?
                generateArrayPrefix(adjusted_prefix, encoded_key)
                : adjusted_prefix
            : adjusted_prefix + (allowDots ? '.' + encoded_key : '[' + encoded_key + ']');
        sideChannel.set(object, step);
        const valueSideChannel = new WeakMap();
        valueSideChannel.set(sentinel, sideChannel);
        push_to_array(values, inner_stringify(value, key_prefix, generateArrayPrefix, commaRoundTrip, allowEmptyArrays, strictNullHandling, skipNulls, encodeDotInKeys, 
        // @ts-ignore
        generateArrayPrefix === 'comma' && encodeValuesOnly && isArray(obj) ? null : encoder, filter, sort, allowDots, serializeDate, format, formatter, encodeValuesOnly, charset, valueSideChannel));
    }
    return values;
}
function normalize_stringify_options(opts = defaults) {
    if (typeof opts.allowEmptyArrays !== 'undefined' && typeof opts.allowEmptyArrays !== 'boolean') {
        throw new TypeError('`allowEmptyArrays` option can only be `true` or `false`, when provided');
    }
    if (typeof opts.encodeDotInKeys !== 'undefined' && typeof opts.encodeDotInKeys !== 'boolean') {
        throw new TypeError('`encodeDotInKeys` option can only be `true` or `false`, when provided');
    }
    if (opts.encoder !== null && typeof opts.encoder !== 'undefined' && typeof opts.encoder !== 'function') {
        throw new TypeError('Encoder has to be a function.');
    }
    const charset = opts.charset || defaults.charset;
    if (typeof opts.charset !== 'undefined' && opts.charset !== 'utf-8' && opts.charset !== 'iso-8859-1') {
        throw new TypeError('The charset option must be either utf-8, iso-8859-1, or undefined');
    }
    let format = default_format;
    if (typeof opts.format !== 'undefined') {
        if (!has(formatters, opts.format)) {
            throw new TypeError('Unknown format option provided.');
        }
        format = opts.format;
    }
    const formatter = formatters[format];
    let filter = defaults.filter;
    if (typeof opts.filter === 'function' || isArray(opts.filter)) {
        filter = opts.filter;
    }
    let arrayFormat;
    if (opts.arrayFormat && opts.arrayFormat in array_prefix_generators) {
        arrayFormat = opts.arrayFormat;
    }
    else if ('indices' in opts) {
        arrayFormat = opts.indices ? 'indices' : 'repeat';
    }
    else {
        arrayFormat = defaults.arrayFormat;
    }
    if ('commaRoundTrip' in opts && typeof opts.commaRoundTrip !== 'boolean') {
        throw new TypeError('`commaRoundTrip` must be a boolean, or absent');
    }
    const allowDots = typeof opts.allowDots === 'undefined' ?
        !!opts.encodeDotInKeys === true ?
            true
            : defaults.allowDots
        : !!opts.allowDots;
    return {
        addQueryPrefix: typeof opts.addQueryPrefix === 'boolean' ? opts.addQueryPrefix : defaults.addQueryPrefix,
        // @ts-ignore
        allowDots: allowDots,
        allowEmptyArrays: typeof opts.allowEmptyArrays === 'boolean' ? !!opts.allowEmptyArrays : defaults.allowEmptyArrays,
        arrayFormat: arrayFormat,
        charset: charset,
        charsetSentinel: typeof opts.charsetSentinel === 'boolean' ? opts.charsetSentinel : defaults.charsetSentinel,
        commaRoundTrip: !!opts.commaRoundTrip,
        delimiter: typeof opts.delimiter === 'undefined' ? defaults.delimiter : opts.delimiter,
        encode: typeof opts.encode === 'boolean' ? opts.encode : defaults.encode,
        encodeDotInKeys: typeof opts.encodeDotInKeys === 'boolean' ? opts.encodeDotInKeys : defaults.encodeDotInKeys,
        encoder: typeof opts.encoder === 'function' ? opts.encoder : defaults.encoder,
        encodeValuesOnly: typeof opts.encodeValuesOnly === 'boolean' ? opts.encodeValuesOnly : defaults.encodeValuesOnly,
        filter: filter,
        format: format,
        formatter: formatter,
        serializeDate: typeof opts.serializeDate === 'function' ? opts.serializeDate : defaults.serializeDate,
        skipNulls: typeof opts.skipNulls === 'boolean' ? opts.skipNulls : defaults.skipNulls,
        // @ts-ignore
        sort: typeof opts.sort === 'function' ? opts.sort : null,
        strictNullHandling: typeof opts.strictNullHandling === 'boolean' ? opts.strictNullHandling : defaults.strictNullHandling,
    };
}
function stringify(object, opts = {}) {
    let obj = object;
    const options = normalize_stringify_options(opts);
    let obj_keys;
    let filter;
    if (typeof options.filter === 'function') {
        filter = options.filter;
        obj = filter('', obj);
    }
    else if (isArray(options.filter)) {
        filter = options.filter;
        obj_keys = filter;
    }
    const keys = [];
    if (typeof obj !== 'object' || obj === null) {
        return '';
    }
    const generateArrayPrefix = array_prefix_generators[options.arrayFormat];
    const commaRoundTrip = generateArrayPrefix === 'comma' && options.commaRoundTrip;
    if (!obj_keys) {
        obj_keys = Object.keys(obj);
    }
    if (options.sort) {
        obj_keys.sort(options.sort);
    }
    const sideChannel = new WeakMap();
    for (let i = 0; i < obj_keys.length; ++i) {
        const key = obj_keys[i];
        if (options.skipNulls && obj[key] === null) {
            continue;
        }
        push_to_array(keys, inner_stringify(obj[key], key, 
        // @ts-expect-error
        generateArrayPrefix, commaRoundTrip, options.allowEmptyArrays, options.strictNullHandling, options.skipNulls, options.encodeDotInKeys, options.encode ? options.encoder : null, options.filter, options.sort, options.allowDots, options.serializeDate, options.format, options.formatter, options.encodeValuesOnly, options.charset, sideChannel));
    }
    const joined = keys.join(options.delimiter);
    let prefix = options.addQueryPrefix === true ? '?' : '';
    if (options.charsetSentinel) {
        if (options.charset === 'iso-8859-1') {
            // encodeURIComponent('&#10003;'), the "numeric entity" representation of a checkmark
            prefix += 'utf8=%26%2310003%3B&';
        }
        else {
            // encodeURIComponent('✓')
            prefix += 'utf8=%E2%9C%93&';
        }
    }
    return joined.length > 0 ? prefix + joined : '';
}
//# sourceMappingURL=stringify.mjs.map
;// CONCATENATED MODULE: ./node_modules/@anthropic-ai/foundry-sdk/internal/utils/query.mjs

function stringifyQuery(query) {
    return qs.stringify(query, { arrayFormat: 'brackets' });
}
//# sourceMappingURL=query.mjs.map
;// CONCATENATED MODULE: ./node_modules/@anthropic-ai/foundry-sdk/internal/utils.mjs







//# sourceMappingURL=utils.mjs.map
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/client.mjs + 65 modules
var client = __webpack_require__(7756);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/resources/messages/messages.mjs + 4 modules
var messages = __webpack_require__(35643);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/resources/beta/beta.mjs + 32 modules
var beta = __webpack_require__(54584);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/version.mjs
var version = __webpack_require__(45998);
;// CONCATENATED MODULE: ./node_modules/@anthropic-ai/foundry-sdk/version.mjs
const VERSION = '1.2.3'; // x-release-please-version
//# sourceMappingURL=version.mjs.map
;// CONCATENATED MODULE: ./node_modules/@anthropic-ai/foundry-sdk/client.mjs








const CREDENTIALS = {
    accepts: ['apiKey'],
    unsupportedOptionMessage: (option) => `The \`${option}\` option is not supported by AnthropicFoundry; authentication uses a Foundry API key (\`apiKey\`) or a Microsoft Entra token (\`azureADTokenProvider\`).`,
};
/** API Client for interfacing with the Anthropic Foundry API. */
class AnthropicFoundry extends client/* Anthropic */.N {
    /** @internal */
    _instrumentationScope() {
        return { platform: 'foundry', version: VERSION };
    }
    /**
     * API Client for interfacing with the Anthropic Foundry API.
     *
     * The `authToken`, `credentials`, `config`, and `profile` options throw an
     * `AnthropicError`.
     *
     * @param {string | undefined} [opts.resource=process.env['ANTHROPIC_FOUNDRY_RESOURCE'] ?? undefined] - Your Foundry resource name
     * @param {string | undefined} [opts.apiKey=process.env['ANTHROPIC_FOUNDRY_API_KEY'] ?? undefined]
     * @param {string | null | undefined} [opts.organization=process.env['ANTHROPIC_ORG_ID'] ?? null]
     * @param {string} [opts.baseURL=process.env['ANTHROPIC_FOUNDRY_BASE_URL']] - Sets the base URL for the API, e.g. `https://example-resource.azure.anthropic.com/anthropic/`.
     * @param {number} [opts.timeout=10 minutes] - The maximum amount of time (in milliseconds) the client will wait for a response before timing out.
     * @param {number} [opts.httpAgent] - An HTTP agent used to manage HTTP(s) connections.
     * @param {Fetch} [opts.fetch] - Specify a custom `fetch` function implementation.
     * @param {number} [opts.maxRetries=2] - The maximum number of times the client will retry a request.
     * @param {Headers} opts.defaultHeaders - Default headers to include with every request to the API.
     * @param {DefaultQuery} opts.defaultQuery - Default query parameters to include with every request to the API.
     * @param {boolean} [opts.dangerouslyAllowBrowser=false] - By default, client-side use of this library is not allowed, as it risks exposing your secret API credentials to attackers.
     */
    constructor({ baseURL = env_readEnv('ANTHROPIC_FOUNDRY_BASE_URL'), apiKey = env_readEnv('ANTHROPIC_FOUNDRY_API_KEY'), resource = env_readEnv('ANTHROPIC_FOUNDRY_RESOURCE'), azureADTokenProvider, dangerouslyAllowBrowser, ...opts } = {}) {
        rejectUnsupportedCredentials(opts, CREDENTIALS);
        if (typeof azureADTokenProvider === 'function') {
            dangerouslyAllowBrowser = true;
        }
        if (!azureADTokenProvider && !apiKey) {
            throw new error/* AnthropicError */.pJ('Missing credentials. Please pass one of `apiKey` and `azureADTokenProvider`, or set the `ANTHROPIC_FOUNDRY_API_KEY` environment variable.');
        }
        if (azureADTokenProvider && apiKey) {
            throw new error/* AnthropicError */.pJ('The `apiKey` and `azureADTokenProvider` arguments are mutually exclusive; only one can be passed at a time.');
        }
        if (!baseURL) {
            if (!resource) {
                throw new error/* AnthropicError */.pJ('Must provide one of the `baseURL` or `resource` arguments, or the `ANTHROPIC_FOUNDRY_RESOURCE` environment variable');
            }
            baseURL = `https://${resource}.services.ai.azure.com/anthropic/`;
        }
        else {
            if (resource) {
                throw new error/* AnthropicError */.pJ('baseURL and resource are mutually exclusive');
            }
        }
        super({
            apiKey: (azureADTokenProvider ?? apiKey),
            baseURL,
            ...opts,
            ...(dangerouslyAllowBrowser !== undefined ? { dangerouslyAllowBrowser } : {}),
        });
        this.resource = null;
        /** @ts-ignore are using a different Messages type that omits batches */
        this.messages = makeMessagesResource(this);
        /** @ts-ignore are using a different Beta type that omits batches */
        this.beta = makeBetaResource(this);
        /** @ts-ignore Anthropic Foundry does not support models endpoint */
        this.models = undefined;
        /** @ts-ignore Anthropic Foundry does not support userProfiles endpoint */
        this.userProfiles = undefined;
        /** @ts-ignore Anthropic Foundry does not support organization endpoint */
        this.organization = undefined;
        this.resource = resource ?? null;
    }
    /**
     * Create a new client instance re-using the same options given to the
     * current client, including `resource`, with optional overriding.
     */
    withOptions(options) {
        // The constructor takes a resource or a base URL, never both, so the one given
        // here replaces this client's. `null` skips the other's environment variable.
        const resource = options.resource ?? (options.baseURL ? null : this.resource);
        const merged = {
            ...(resource ? { baseURL: null } : {}),
            ...options,
            resource,
        };
        return super.withOptions(merged);
    }
    async authHeaders() {
        if (typeof this._options.apiKey === 'function') {
            let token;
            try {
                token = await this._options.apiKey();
            }
            catch (err) {
                if (err instanceof error/* AnthropicError */.pJ)
                    throw err;
                throw new error/* AnthropicError */.pJ(`Failed to get token from azureADTokenProvider: ${err.message}`, 
                // @ts-ignore
                { cause: err });
            }
            if (typeof token !== 'string' || !token) {
                throw new error/* AnthropicError */.pJ(`Expected azureADTokenProvider function argument to return a string but it returned ${token}`);
            }
            return buildHeaders([{ Authorization: `Bearer ${token}` }]);
        }
        if (typeof this._options.apiKey === 'string') {
            return buildHeaders([{ 'x-api-key': this.apiKey }]);
        }
        return undefined;
    }
    validateHeaders() {
        return;
    }
    getUserAgent() {
        return `AnthropicFoundry/JS ${version/* VERSION */.x}`;
    }
}
function makeMessagesResource(client) {
    const resource = new messages/* Messages */.B2(client);
    // @ts-expect-error we're deleting non-optional properties
    delete resource.batches;
    return resource;
}
function makeBetaResource(client) {
    const resource = new beta/* Beta */.jc(client);
    // @ts-expect-error we're deleting non-optional properties
    delete resource.messages.batches;
    return resource;
}
//# sourceMappingURL=client.mjs.map
;// CONCATENATED MODULE: ./node_modules/@anthropic-ai/foundry-sdk/index.mjs


//# sourceMappingURL=index.mjs.map
// EXTERNAL MODULE: ./src/system/network.ts
var network = __webpack_require__(76523);
// EXTERNAL MODULE: ./src/models/protocols/messages.ts + 2 modules
var protocols_messages = __webpack_require__(15577);
;// CONCATENATED MODULE: ./src/models/providers/foundry.ts



const ENTRA_TOKEN = /^eyJ[\w-]*\.[\w-]+\.[\w-]+$/;
function connect(request) {
    const endpoint = request.endpoint();
    const key = endpoint.need('apiKey');
    const { baseURL, defaultQuery } = (0,network/* splitQuery */.HB)(endpoint.need('baseUrl'));
    const client = new AnthropicFoundry({
        ...protocols_messages/* CLIENT_OPTIONS */.T,
        // Azure's portal shows both the bare host and the whole path.
        baseURL: baseURL.replace(/\/v1\/messages$/, '').replace(/\.azure\.com$/, '$&/anthropic'),
        defaultQuery,
        // Null and the empty key keep the SDK from reading the environment.
        resource: null,
        ...(ENTRA_TOKEN.test(key)
            ? { apiKey: '', azureADTokenProvider: () => Promise.resolve(key) }
            : { apiKey: key }),
    });
    return (0,protocols_messages/* messagesModel */.w)(client, request, endpoint, {
        notFound: `Check the deployment's name, and that ${endpoint.nameOf('baseUrl')} ends in /anthropic.`,
    });
}


/***/ }),

/***/ 76523:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HB: () => (/* binding */ splitQuery),
/* harmony export */   bD: () => (/* binding */ PROXY_VARIABLES),
/* harmony export */   iR: () => (/* binding */ proxiedFetch)
/* harmony export */ });
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46752);
/* harmony import */ var _memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61167);


const PROXY_VARIABLES = /^(https?|no)_proxy$|^NODE_EXTRA_CA_CERTS$|^SSL_CERT_(FILE|DIR)$/i;
const dispatcher = (0,_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .lazy */ .R)(() => {
    // A local model can think for longer than the default five minutes. reviewer-timeout is the only limit.
    const patient = { headersTimeout: 0, bodyTimeout: 0 };
    if (!Object.keys(process.env).some((name) => /^https?_proxy$/i.test(name)))
        return new undici__WEBPACK_IMPORTED_MODULE_0__.Agent(patient);
    // A proxy cannot reach a server on this machine.
    const listed = process.env.no_proxy ?? process.env.NO_PROXY ?? '';
    const noProxy = listed === '*' ? listed : `${listed},localhost,127.0.0.1,[::1]`;
    return new undici__WEBPACK_IMPORTED_MODULE_0__.EnvHttpProxyAgent({ ...patient, noProxy });
});
/** For model calls: Node's own fetch ignores HTTPS_PROXY. */
const proxiedFetch = ((url, init) => (0,undici__WEBPACK_IMPORTED_MODULE_0__.fetch)(url, { ...init, dispatcher: dispatcher() }));
/** An SDK adds its path to the end of the base URL, so a query in it must be given apart. */
function splitQuery(url) {
    const baseURL = url.replace(/\/*([?#].*)?$/, '');
    return { baseURL, defaultQuery: Object.fromEntries(new URL(url).searchParams) };
}


/***/ })

};
