export const id = 343;
export const ids = [343];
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

/***/ 69020:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ tokenCount),
/* harmony export */   w: () => (/* binding */ ANSWER_FILE)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);

/** Where, under HOME, a CLI may leave its answer instead of printing it. */
const ANSWER_FILE = 'answer.txt';
const tokenCount = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().catch(0);


/***/ }),

/***/ 70229:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ connectCli)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(76578);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _system_network_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76523);
/* harmony import */ var _system_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87848);
/* harmony import */ var _system_scratch_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18655);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(36290);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60241);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(80351);
/* harmony import */ var _cli_recipe_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(69020);











const LONGEST_OUTPUT = 4_000_000;
/** A vendor's CLI, given its prompt on stdin, an empty folder, a fresh HOME and no key but its own. */
async function connectCli(recipe, { model, ...request }) {
    const program = await (0,_system_process_js__WEBPACK_IMPORTED_MODULE_4__/* .findOnPath */ .aY)(recipe.program);
    if (program === undefined) {
        throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .y(`The ${recipe.program} CLI is not installed. Install it with: npm install -g ${recipe.package}`);
    }
    const endpoint = request.endpoint();
    return {
        streams: false,
        reply: (request, { maxTokens }) => (0,_system_scratch_js__WEBPACK_IMPORTED_MODULE_5__/* .withScratch */ .h)(async (scratch) => {
            const [home, cwd, temporary] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, 'home'), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, 'work'), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, 'tmp')];
            await Promise.all([home, cwd, temporary].map((folder) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(folder)));
            await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .writeFiles */ .h)(home, Object.entries(recipe.files(endpoint)));
            const exit = await (0,_system_process_js__WEBPACK_IMPORTED_MODULE_4__/* .launch */ .ql)({
                argv: [program, ...recipe.args(home), ...(model === undefined ? [] : ['--model', model])],
                cwd,
                env: {
                    ...(0,_system_process_js__WEBPACK_IMPORTED_MODULE_4__/* .inherited */ .Jq)((name) => name === 'PATH' || _system_network_js__WEBPACK_IMPORTED_MODULE_3__/* .PROXY_VARIABLES */ .bD.test(name)),
                    ...recipe.env(endpoint, home, maxTokens),
                    HOME: home,
                    TMPDIR: temporary,
                },
                input: recipe.escapePrompt(transcript(request)),
                signal: request.deadline.signal,
                keep: LONGEST_OUTPUT,
            });
            const { text, usage, error } = recipe.read(exit.stdout);
            if (exit.code !== 0 || error !== undefined) {
                const said = (0,_system_text_js__WEBPACK_IMPORTED_MODULE_10__/* .oneLine */ .TN)(error ?? exit.stderr).slice(-250);
                const status = Number(/\b40[12]\b/.exec(said)?.[0] ?? 400);
                // The CLI has already retried whatever was worth retrying.
                const { fault, message } = (0,_faults_js__WEBPACK_IMPORTED_MODULE_6__/* .classify */ .L)({ status, text: said }, program, endpoint);
                throw new _model_js__WEBPACK_IMPORTED_MODULE_7__/* .ModelError */ .me(fault, `${program} exited with ${exit.code ?? 'a signal'}: ${message}`, {
                    usage,
                });
            }
            const answer = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, _cli_recipe_js__WEBPACK_IMPORTED_MODULE_8__/* .ANSWER_FILE */ .w), 'utf8').catch(() => text ?? exit.stdout);
            return { stop: 'finished', text: answer, calls: [], usage, raw: undefined };
        }),
    };
}
/** A CLI remembers nothing, so each call carries the whole conversation. */
function transcript(request) {
    const turns = request.turns.flatMap(({ reply, note }) => [`You replied:\n${reply.text}`, note]);
    return (0,_system_text_js__WEBPACK_IMPORTED_MODULE_10__/* .paragraphs */ .qN)(request.system, request.shared, (0,_model_js__WEBPACK_IMPORTED_MODULE_7__/* .taskWithoutTools */ .PO)(request), ...turns);
}


/***/ }),

/***/ 9343:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connect: () => (/* binding */ connect)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42047);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29207);
/* harmony import */ var _system_lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83196);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80351);
/* harmony import */ var _cli_recipe_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69020);
/* harmony import */ var _cli_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70229);






const geminiTokens = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ prompt: _cli_recipe_js__WEBPACK_IMPORTED_MODULE_1__/* .tokenCount */ .j, candidates: _cli_recipe_js__WEBPACK_IMPORTED_MODULE_1__/* .tokenCount */ .j, thoughts: _cli_recipe_js__WEBPACK_IMPORTED_MODULE_1__/* .tokenCount */ .j });
const geminiOutput = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    response: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    error: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ message: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }).optional(),
    stats: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ models: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ tokens: geminiTokens })) }).optional(),
});
const recipe = {
    program: 'gemini',
    package: '@google/gemini-cli',
    args: () => ['--skip-trust', '-e', 'none', '-o', 'json'],
    env: ({ apiKey, baseUrl }) => ({ GEMINI_API_KEY: apiKey, GOOGLE_GEMINI_BASE_URL: baseUrl }),
    files: () => ({
        '.gemini/settings.json': JSON.stringify({
            security: { auth: { selectedType: 'gemini-api-key' } },
            // Google has refused an empty tool list. This one sees only the empty working folder.
            tools: { core: ['list_directory'] },
            hooksConfig: { enabled: false },
            privacy: { usageStatisticsEnabled: false },
        }),
    }),
    // It has no switch against inlining `@path`, but it honours a backslash.
    escapePrompt: (prompt) => prompt.replaceAll('@', '\\@'),
    read: (stdout) => {
        const { response, error, stats } = geminiOutput.safeParse((0,_system_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .q)(stdout)).data ?? {};
        const counts = Object.values(stats?.models ?? {}).map((model) => model.tokens);
        const usage = {
            ..._model_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_USAGE */ .yJ,
            input: (0,_system_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .sum */ .cz)(counts.map(({ prompt }) => prompt)),
            output: (0,_system_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .sum */ .cz)(counts.map(({ candidates, thoughts }) => candidates + thoughts)),
        };
        // Quotes must match the code, so a backslash of ours that the model copied goes again.
        return { text: response?.replace(/\\{1,2}@/g, '@'), error: error?.message, usage: stats && usage };
    },
};
const connect = (request) => (0,_cli_js__WEBPACK_IMPORTED_MODULE_2__/* .connectCli */ .F)(recipe, request);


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
