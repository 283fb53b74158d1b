export const id = 502;
export const ids = [502];
export const modules = {

/***/ 1502:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openaiModel: () => (/* binding */ openaiModel)
/* harmony export */ });
/* harmony import */ var openai__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3674);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6578);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9207);
/* harmony import */ var _system_network_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6523);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(241);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(351);






/** Chat completions: the subset that OpenAI, Gemini, Ollama, vLLM and llama.cpp have in common. */
function openaiModel(name, endpoint) {
    const client = new openai__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .Ay({
        apiKey: endpoint.apiKey ?? 'none',
        baseURL: endpoint.baseUrl ?? 'https://api.openai.com/v1',
        organization: null,
        project: null,
        fetch: _system_network_js__WEBPACK_IMPORTED_MODULE_1__/* .proxiedFetch */ .iR,
        maxRetries: 0,
        // As long as a job may last: reviewer-timeout is the limit that counts.
        timeout: 6 * 60 * 60 * 1000,
        logLevel: 'off',
    });
    // Local servers ignore the newer field, which would leave them without a cap.
    let dialect = {
        tools: true,
        capField: endpoint.baseUrl === undefined ? 'max_completion_tokens' : 'max_tokens',
        mostTokens: Infinity,
    };
    async function reply(request, maxTokens) {
        const tried = dialect;
        const cap = Math.min(maxTokens, tried.mostTokens);
        const params = { model: name, [tried.capField]: cap, ...toParams(request, tried.tools) };
        try {
            return toReply(await client.chat.completions.create(params, { signal: request.deadline.signal }));
        }
        catch (error) {
            if (error instanceof _model_js__WEBPACK_IMPORTED_MODULE_3__/* .ModelError */ .me)
                throw error;
            const failure = toFailure(error);
            const lesson = [400, 404, 422, 500, 501].includes(failure.status ?? 0)
                ? learn(failure.text, tried, cap)
                : undefined;
            if (!lesson)
                throw (0,_faults_js__WEBPACK_IMPORTED_MODULE_2__/* .classify */ .L)(failure, `openai:${name}`, endpoint);
            dialect = { ...dialect, ...lesson };
            return reply(request, maxTokens);
        }
    }
    async function verify(signal) {
        const { data } = await client.models.list({ signal }).catch((error) => {
            throw (0,_faults_js__WEBPACK_IMPORTED_MODULE_2__/* .classify */ .L)(toFailure(error), `openai:${name}`, endpoint);
        });
        // Gemini lists `models/NAME`, and Ollama `NAME:latest`.
        if (data.some(({ id }) => [name, `models/${name}`, `${name}:latest`].includes(id)))
            return;
        throw (0,_faults_js__WEBPACK_IMPORTED_MODULE_2__/* .classify */ .L)({ status: 404, text: 'not in its list of models' }, `openai:${name}`, endpoint);
    }
    return { streams: false, reply, verify };
}
function toFailure(error) {
    const { status, headers, code } = (error instanceof openai__WEBPACK_IMPORTED_MODULE_0__/* .APIError */ .LG ? error : {});
    return { status, headers, text: `${(0,_system_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .b)(error)} ${code ?? ''}`.trim() };
}
const SMALLEST_CAP = 4096;
function learn(refusal, tried, cap) {
    if (tried.capField === 'max_tokens' && refusal.includes('max_completion_tokens')) {
        return { capField: 'max_completion_tokens' };
    }
    if (/max_\w*tokens|in the completion/.test(refusal) && cap > SMALLEST_CAP) {
        return { mostTokens: Math.ceil(cap / 2) };
    }
    return tried.tools && /tool|function/i.test(refusal) ? { tools: false } : undefined;
}
function toParams(request, withTools) {
    const messages = [
        { role: 'system', content: request.system },
        // One message, since some local models' chat templates refuse two in a row from the user.
        { role: 'user', content: `${request.shared}\n\n${withTools ? request.task : (0,_model_js__WEBPACK_IMPORTED_MODULE_3__/* .taskWithoutTools */ .PO)(request)}` },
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
    return [
        // Whole, since Gemini refuses tool calls that come back without their thought signature.
        reply.raw,
        ...results.map(({ id, text }) => ({ role: 'tool', tool_call_id: id, content: text })),
        ...(note === undefined ? [] : [{ role: 'user', content: note }]),
    ];
}
function toReply({ choices, usage }) {
    const [choice] = choices ?? [];
    if (!choice)
        throw new _model_js__WEBPACK_IMPORTED_MODULE_3__/* .ModelError */ .me('transient', 'the endpoint sent no reply');
    const { message, finish_reason: reason } = choice;
    const calls = (message.tool_calls ?? []).filter((call) => 'function' in call);
    const cacheRead = usage?.prompt_tokens_details?.cached_tokens ?? 0;
    return {
        stop: reason === 'length'
            ? 'cut-off'
            : reason === 'content_filter' || message.refusal
                ? 'refused'
                : 'finished',
        text: message.content ?? message.refusal ?? '',
        calls: calls.map(({ id, function: call }) => ({ id, name: call.name, input: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .q)(call.arguments) })),
        usage: usage
            ? { input: usage.prompt_tokens - cacheRead, cacheRead, cacheWrite: 0, output: usage.completion_tokens }
            : undefined,
        raw: calls.length > 0 ? message : { role: 'assistant', content: message.content ?? '' },
    };
}


/***/ })

};
