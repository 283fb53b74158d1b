export const id = 377;
export const ids = [377];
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

/***/ 20377:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connect: () => (/* binding */ connect)
/* harmony export */ });
/* harmony import */ var _anthropic_ai_vertex_sdk__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82033);
/* harmony import */ var _system_network_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76523);
/* harmony import */ var _protocols_messages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15577);



function connect(request) {
    const endpoint = request.endpoint();
    const { baseUrl, get, need, nameOf } = endpoint;
    const headers = new Headers({ authorization: `Bearer ${need('apiKey')}` });
    const client = new _anthropic_ai_vertex_sdk__WEBPACK_IMPORTED_MODULE_0__/* .AnthropicVertex */ .dc({
        ..._protocols_messages_js__WEBPACK_IMPORTED_MODULE_2__/* .CLIENT_OPTIONS */ .T,
        // With null, the SDK takes the address from the region, and not from the environment.
        ...(baseUrl === undefined ? { baseURL: null } : (0,_system_network_js__WEBPACK_IMPORTED_MODULE_1__/* .splitQuery */ .HB)(baseUrl)),
        projectId: need('project'),
        region: get('region') ?? 'global',
        // The SDK ignores its accessToken option, and without a client it would start Google's default chain.
        authClient: { getRequestHeaders: () => Promise.resolve(headers) },
    });
    return (0,_protocols_messages_js__WEBPACK_IMPORTED_MODULE_2__/* .messagesModel */ .w)(client, request, endpoint, {
        refused: `Check ${nameOf('apiKey')}, which must be unexpired and have the Vertex AI User role in ${nameOf('project')}.`,
        notFound: `Enable it in Model Garden, and check ${nameOf('project')} and ${nameOf('region')} (global, us or eu).`,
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
