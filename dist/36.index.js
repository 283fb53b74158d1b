export const id = 36;
export const ids = [36];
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

/***/ 58934:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ chatModel)
});

// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
// EXTERNAL MODULE: ./src/models/model.ts
var model = __webpack_require__(80351);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./src/prompts/tool-loop.ts
var tool_loop = __webpack_require__(59464);
// EXTERNAL MODULE: ./src/system/json.ts
var json = __webpack_require__(29207);
// EXTERNAL MODULE: ./src/models/protocols/openai-usage.ts
var openai_usage = __webpack_require__(60154);
// EXTERNAL MODULE: ./src/models/protocols/server-error.ts
var server_error = __webpack_require__(6078);
;// CONCATENATED MODULE: ./src/models/protocols/chat-reply.ts
// Reads a chat completion in the wrappings that real servers use. What is unclear is an error, never an answer.







/** Mistral sends a list of chunks, among which its thinking has a type of its own. */
const content = schemas/* union */.KCZ([
    schemas/* string */.YjP(),
    schemas/* array */.YOg(schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* object */.Ikc({ type: schemas/* string */.YjP().default('text'), text: schemas/* string */.YjP().catch('') })]))
        .transform((chunks) => chunks.map((c) => (typeof c === 'string' ? c : /^(output_)?text$/.test(c.type) ? c.text : '')).join('')),
]);
/** The arguments are JSON text, or on some servers the object itself. */
const invocation = schemas/* object */.Ikc({
    name: schemas/* string */.YjP().nullish(),
    arguments: schemas/* unknown */.L5J()
        .optional()
        .transform((given) => (typeof given === 'string' ? given : given ? JSON.stringify(given) : '')),
});
const toolCall = schemas/* looseObject */._H3({
    index: schemas/* number */.aig().nullish(),
    id: schemas/* string */.YjP().nullish(),
    function: invocation.nullish(),
});
const message = schemas/* looseObject */._H3({
    content: content.nullish(),
    refusal: schemas/* string */.YjP().nullish(),
    tool_calls: schemas/* array */.YOg(toolCall).nullish(),
    function_call: invocation.nullish(),
});
const choice = schemas/* looseObject */._H3({
    message: message.nullish(),
    delta: message.nullish(),
    finish_reason: schemas/* string */.YjP().nullish(),
});
const completion = schemas/* object */.Ikc({ choices: schemas/* array */.YOg(choice).nullish(), usage: schemas/* unknown */.L5J().optional() });
/** `offered` are the tools that the model was given. */
function readChatReply({ events, isWhole }, offered) {
    const chunks = events.map((event) => completion.safeParse(event).data);
    // Azure's first chunk, and any chunk that holds only the usage, has no choice.
    const choices = chunks.flatMap((chunk) => chunk?.choices?.slice(0, 1) ?? []);
    if (chunks.includes(undefined) || choices.length === 0) {
        throw new server_error/* ServerError */.gP(`The reply is no chat completion: ${JSON.stringify(events)}`, undefined);
    }
    const error = choices.map(server_error/* errorIn */.Kd).find(Boolean);
    if (error)
        throw error;
    const usage = (0,openai_usage/* readUsage */.k)(chunks.findLast((chunk) => chunk?.usage)?.usage);
    const reason = choices.findLast((held) => held.finish_reason)?.finish_reason ?? (isWhole ? 'stop' : undefined);
    if (reason === undefined || /error|abort|malformed|insufficient/i.test(reason)) {
        throw new model/* ModelError */.me('transient', `the reply ended early: ${reason ?? 'its stream broke off'}`, {
            usage,
        });
    }
    const pieces = choices.map((held) => held.message ?? held.delta).filter((piece) => !!piece);
    const text = pieces.map((piece) => piece.content ?? '').join('');
    const refusal = pieces.map((piece) => piece.refusal ?? '').join('');
    if (refusal !== '' || /content_filter|safety|prohibited|recitation/i.test(reason)) {
        return { stop: 'refused', text: refusal || `${reason} ${text}`.trim(), calls: [], usage, raw: undefined };
    }
    const made = joinCalls(pieces.flatMap((piece) => piece.tool_calls ?? legacyCall(piece.function_call)));
    const calls = (made.length > 0 ? made : callsInText(text, offered)).map((call) => ({
        ...call,
        // Mistral takes only ids of nine letters and digits.
        id: call.id || (0,external_node_crypto_.randomBytes)(5).toString('hex').slice(1),
        input: call.arguments.trim() === '' ? {} : (0,json/* parseJson */.q)(call.arguments),
    }));
    const echoed = calls.map(({ id, name, arguments: given, input, rest }) => ({
        ...rest,
        id,
        type: 'function',
        // vLLM and Ollama refuse a conversation that holds arguments which are not JSON.
        function: { name, arguments: input === undefined ? '{}' : given || '{}' },
    }));
    return {
        // Gemini says `stop` after a tool call, so only the other reasons tell anything.
        stop: /length|max_tokens/i.test(reason) ? 'cut-off' : 'finished',
        text,
        calls: calls.map(({ id, name, input }) => ({
            id,
            name: name.replace(/^(functions|default_api)[.:]/, ''),
            input,
        })),
        usage,
        raw: calls.length > 0
            ? // A whole message keeps its other fields: some servers want the model's reasoning back.
                {
                    ...choices[0]?.message,
                    role: 'assistant',
                    content: (made.length > 0 && text) || null,
                    function_call: undefined,
                    tool_calls: echoed,
                }
            : { role: 'assistant', content: text || tool_loop/* EMPTY_REPLY */.$3 },
    };
}
function legacyCall(call) {
    return call ? [{ function: call }] : [];
}
/** In a stream, a name starts a call, and later pieces add to it. Gemini leaves their index out, or at 0. */
function joinCalls(pieces) {
    const calls = [];
    for (const { index, id, function: given, ...rest } of pieces) {
        const open = calls.findLast((call) => typeof index !== 'number' || call.index === index) ?? calls.at(-1);
        const repeatsName = id && id === open?.id && (0,json/* parseJson */.q)(open.arguments) === undefined;
        if (given?.name && !repeatsName) {
            calls.push({ index, id, name: given.name, arguments: given.arguments, rest });
        }
        else if (open) {
            open.arguments += given?.arguments ?? '';
            Object.assign(open.rest, rest);
        }
    }
    return calls;
}
const written = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    arguments: schemas/* unknown */.L5J().optional(),
    parameters: schemas/* unknown */.L5J().optional(),
});
/**
 * A local server whose parser does not fit the model leaves the calls in the text. They count only as the
 * whole reply or its last lines: in mid-prose they could be a quote from the pull request.
 */
function callsInText(text, offered) {
    const said = (0,model/* withoutThinking */.TM)(text).trim();
    const tagged = /(?:^|\n)<tool_call>([^]*)<\/tool_call>$/
        .exec(said)?.[1]
        ?.split(/<\/tool_call>\s*<tool_call>/);
    const values = (tagged ?? [said.replace(/^(\[TOOL_CALLS\]|<\|python_tag\|>)/, '')]).flatMap(json/* parseJson */.q);
    const calls = schemas/* array */.YOg(written).safeParse(values).data ?? [];
    if (!calls.every(({ name }) => offered.some((tool) => tool.name === name)))
        return [];
    return calls.map(({ name, ...call }) => ({
        name,
        arguments: invocation.parse({ arguments: call.arguments ?? call.parameters }).arguments,
        rest: {},
    }));
}

// EXTERNAL MODULE: ./src/models/protocols/dialect.ts
var dialect = __webpack_require__(10186);
;// CONCATENATED MODULE: ./src/models/protocols/chat.ts




/** Chat completions: the subset that the compatible servers have in common. */
function chatModel(server, { tools, streams }) {
    const reply = (0,dialect/* learning */.$)({
        // Local servers ignore the newer field, which would leave them without a cap.
        dialect: { capField: 'max_tokens', mostTokens: Infinity },
        async send(request, attempt, { capField, mostTokens }) {
            const body = {
                model: server.model,
                [capField]: Math.min(attempt.maxTokens, mostTokens),
                ...toParams(request, tools),
                ...(streams && { stream: true, stream_options: { include_usage: true } }),
            };
            const received = await server.post('/chat/completions', body, request, attempt);
            return readChatReply(received, tools ? request.tools : []);
        },
        learn: (refusal, { capField, mostTokens }, { maxTokens }) => capField === 'max_tokens' && refusal.includes('max_completion_tokens')
            ? { capField: 'max_completion_tokens' }
            : (0,dialect/* lowerCap */.k)(refusal, Math.min(maxTokens, mostTokens)),
        explain: server.explain,
    });
    return { streams, reply };
}
function toParams(request, withTools) {
    const messages = [
        { role: 'system', content: request.system },
        // One message, since some local models' chat templates refuse two in a row from the user.
        {
            role: 'user',
            content: (0,system_text/* paragraphs */.qN)(request.shared, withTools ? request.task : (0,model/* taskWithoutTools */.PO)(request)),
        },
        ...request.turns.flatMap(toMessages),
    ];
    if (!withTools)
        return { messages };
    const tools = request.tools.map(({ name, description, schema }) => ({
        type: 'function',
        function: { name, description, parameters: schema },
    }));
    return { messages, tools };
}
function toMessages({ reply, results, note }) {
    // Mistral refuses a user's message straight after a tool's, so the note joins the last result.
    const responses = results.map(({ id, text }, index) => ({
        role: 'tool',
        tool_call_id: id,
        content: (0,system_text/* paragraphs */.qN)(text, index === results.length - 1 && note),
    }));
    return [
        reply.raw,
        ...(responses.length > 0 ? responses : [{ role: 'user', content: note ?? '' }]),
    ];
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

/***/ 4326:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ OpenAiServer)
/* harmony export */ });
/* harmony import */ var openai__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93674);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29207);
/* harmony import */ var _system_network_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76523);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60241);
/* harmony import */ var _server_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6078);





/** As long as a job may last: reviewer-timeout is the limit that counts. */
const LONGEST_CALL_MS = 6 * 60 * 60 * 1000;
/** One model on a server that speaks OpenAI's protocols. */
class OpenAiServer {
    endpoint;
    model;
    name;
    client;
    constructor({ name, model = '' }, endpoint, baseUrl) {
        this.endpoint = endpoint;
        [this.name, this.model] = [name, model];
        const address = (0,_system_network_js__WEBPACK_IMPORTED_MODULE_1__/* .splitQuery */ .HB)(baseUrl);
        this.client = new openai__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .Ay({
            ...address,
            apiKey: endpoint.apiKey ?? 'none',
            // Azure's dated API reads a key only from this header.
            defaultHeaders: 'api-version' in address.defaultQuery ? { 'api-key': endpoint.apiKey } : {},
            adminAPIKey: null,
            organization: null,
            project: null,
            fetch: _server_error_js__WEBPACK_IMPORTED_MODULE_3__/* .fetchWithPlainErrors */ .Uk,
            maxRetries: 0,
            timeout: LONGEST_CALL_MS,
            logLevel: 'off',
        });
    }
    /** Reads the bytes itself, since the SDK's readers expect exactly what OpenAI sends. */
    async post(path, body, { deadline }, { silenceMs, onStart }) {
        const controller = new AbortController();
        const abort = controller.abort.bind(controller, undefined);
        // A reply that is not streamed is silent until it is whole.
        const stall = setTimeout(abort, body.stream ? silenceMs : LONGEST_CALL_MS);
        deadline.signal.addEventListener('abort', abort);
        try {
            deadline.signal.throwIfAborted();
            const response = await this.client.post(path, { body, signal: controller.signal }).asResponse();
            const chunks = [];
            for await (const chunk of (response.body ?? [])) {
                chunks.push(chunk);
                stall.refresh();
                onStart();
            }
            return received(Buffer.concat(chunks).toString());
        }
        catch (error) {
            throw controller.signal.aborted ? new _server_error_js__WEBPACK_IMPORTED_MODULE_3__/* .ServerError */ .gP('The stream timed out.', undefined) : error;
        }
        finally {
            clearTimeout(stall);
            deadline.signal.removeEventListener('abort', abort);
        }
    }
    explain = (failure) => (0,_faults_js__WEBPACK_IMPORTED_MODULE_2__/* .classify */ .L)(failure, this.name, this.endpoint);
    verify = async (signal) => {
        const { data } = await this.client.models.list({ signal }).catch((error) => {
            throw this.explain((0,_server_error_js__WEBPACK_IMPORTED_MODULE_3__/* .toFailure */ .w2)(error));
        });
        // Gemini lists `models/NAME`, and Ollama `NAME:latest`.
        const { model } = this;
        if (data.some(({ id }) => [model, `models/${model}`, `${model}:latest`].includes(id)))
            return;
        throw this.explain({ status: 404, text: 'not in its list of models' });
    };
}
/** Goes by the text, since some servers stream unasked, and some do not when asked. */
function received(text) {
    const data = [...text.matchAll(/^data: ?([^\r\n]+)/gm)].map(([, line = '']) => line.trim());
    const isDone = data.at(-1) === '[DONE]';
    const events = (data.length > 0 ? data.slice(0, isDone ? -1 : undefined) : [text]).map(_system_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .q);
    const error = events.map(_server_error_js__WEBPACK_IMPORTED_MODULE_3__/* .errorIn */ .Kd).find(Boolean);
    if (error)
        throw error;
    if (events.includes(undefined)) {
        // What was cut short may come whole the next time. A web page will not.
        const isCut = data.length > 0 || /^\s*([{[]|$)/.test(text);
        throw new _server_error_js__WEBPACK_IMPORTED_MODULE_3__/* .ServerError */ .gP(`The reply is not JSON: ${text}`, isCut ? undefined : 400);
    }
    return { events, isWhole: data.length === 0 || isDone };
}


/***/ }),

/***/ 60154:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ readUsage)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);

const count = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional().catch(undefined);
const details = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ cached_tokens: count, cache_write_tokens: count }).optional().catch(undefined);
/** Chat completions count `prompt` and `completion` tokens, and Responses `input` and `output`. */
const counted = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    prompt_tokens: count,
    input_tokens: count,
    completion_tokens: count,
    output_tokens: count,
    total_tokens: count,
    prompt_tokens_details: details,
    input_tokens_details: details,
});
/** Undefined when the server gave no usable count, so that the gateway estimates one. */
function readUsage(given) {
    const usage = counted.safeParse(given).data ?? {};
    const prompt = usage.prompt_tokens ?? usage.input_tokens;
    const output = usage.completion_tokens ?? usage.output_tokens;
    if (!prompt || (output ?? usage.total_tokens) === undefined)
        return undefined;
    const { cached_tokens: cacheRead = 0, cache_write_tokens: cacheWrite = 0 } = usage.prompt_tokens_details ?? usage.input_tokens_details ?? {};
    return {
        input: Math.max(0, prompt - cacheRead - cacheWrite),
        cacheRead,
        cacheWrite,
        // Gemini bills thinking as output, but counts it only in the total.
        output: Math.max(output ?? 0, (usage.total_tokens ?? 0) - prompt),
    };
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

/***/ 95486:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ withToolsIfPossible)
/* harmony export */ });
/* unused harmony export refusesTools */
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80351);

/** How servers say that they take no tools. An error that only mentions a tool matches none of these. */
const NO_TOOLS = [
    // Ollama, OpenRouter, LiteLLM, Azure
    /(not support|n't support|that support|unsupported|unrecognized|unknown)\W+((request|argument|supplied|param\w*|field|name)\W+)*(tools|tool[ -](use|calling)|function[ -]calling)(?![.[_]\w)/i,
    // OpenAI, Mistral, Gemini
    /\b(tools|tool (use|calling)|function calling)\W+(with \w+ )?((is|are) )?(not (supported|enabled|allowed)|unsupported|disabled)/i,
    // vLLM, llama.cpp
    /--enable-auto-tool-choice|--jinja|\btools\W+(msg\W+)?extra inputs/i,
];
function refusesTools(message) {
    return NO_TOOLS.some((pattern) => pattern.test(message));
}
/** Tries each way to offer tools in turn, and then does without. The first that answers is kept. */
function withToolsIfPossible(name, ways, withoutTools, logger) {
    let kept;
    return async (request, attempt) => {
        if (kept)
            return kept.reply(request, attempt);
        let reason;
        for (const way of ways) {
            try {
                const reply = await way.reply(request, attempt);
                kept ??= way;
                return reply;
            }
            catch (error) {
                if (!(error instanceof _model_js__WEBPACK_IMPORTED_MODULE_0__/* .ModelError */ .me) || request.deadline.signal.aborted)
                    throw error;
                // Most servers lack the later ways, and each says so in its own words.
                const isMissing = reason !== undefined && (error.fault === 'fatal' || error.fault === 'rejected');
                if (!isMissing && !refusesTools(error.message))
                    throw error;
                reason ??= error.message;
            }
        }
        const reply = await withoutTools.reply(request, attempt);
        kept ??= withoutTools;
        logger.warn(`${name} takes no tools, so its reviewers see only the diff. The server said: ${reason ?? ''}`);
        return reply;
    };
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
