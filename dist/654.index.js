export const id = 654;
export const ids = [654];
export const modules = {

/***/ 9654:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   anthropicModel: () => (/* binding */ anthropicModel)
/* harmony export */ });
/* harmony import */ var _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9959);
/* harmony import */ var _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5064);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6578);
/* harmony import */ var _system_network_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6523);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(241);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(351);





function anthropicModel(name, endpoint, effort) {
    // Everything is passed, so that the SDK takes no key or address from the environment or a profile.
    const client = new _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_3__/* .Anthropic */ .N({
        apiKey: endpoint.apiKey ?? null,
        authToken: null,
        baseURL: endpoint.baseUrl ?? 'https://api.anthropic.com',
        fetch: _system_network_js__WEBPACK_IMPORTED_MODULE_0__/* .proxiedFetch */ .iR,
        // The SDK would obey any retry-after, and does not retry in mid-stream. The gateway does both.
        maxRetries: 0,
        openTelemetry: false,
        logLevel: 'off',
    });
    // Haiku 4.5 answers 400 to both.
    const thinking = name.startsWith('claude-haiku-4')
        ? {}
        : { thinking: { type: 'adaptive' }, output_config: { effort } };
    const explain = (error, usage) => {
        const { status, headers, errorCode } = (error instanceof _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_4__/* .APIError */ .LG ? error : {});
        return (0,_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .classify */ .L)({ status, headers, text: `${(0,_system_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .b)(error)} ${errorCode ?? ''}`.trim(), usage }, name, endpoint);
    };
    return {
        streams: true,
        async verify(signal) {
            await client.models.retrieve(name, {}, { signal }).catch((error) => {
                throw explain(error);
            });
        },
        async reply(request, maxTokens, onStart) {
            const params = { model: name, max_tokens: maxTokens, ...thinking, ...toParams(request) };
            const stream = client.messages.stream(params, { signal: request.deadline.signal });
            let usage;
            stream.on('streamEvent', (_, snapshot) => {
                usage = toUsage(snapshot.usage);
                onStart();
            });
            const message = await stream.finalMessage().catch((error) => {
                throw explain(error, usage);
            });
            return toReply(message);
        },
    };
}
function toParams({ system, tools, shared, task, turns }) {
    const breakpoint = { type: 'ephemeral' };
    return {
        system,
        tools: tools.map(({ name, description, schema }) => ({
            name,
            description,
            input_schema: { ...schema, type: 'object' },
            strict: true,
        })),
        // This one follows the growing end of the conversation.
        cache_control: breakpoint,
        messages: [
            {
                role: 'user',
                content: [
                    { type: 'text', text: shared, cache_control: breakpoint },
                    { type: 'text', text: task },
                ],
            },
            ...turns.flatMap(toMessages),
        ],
    };
}
function toMessages({ reply, results, note }) {
    const said = reply.raw;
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
function toReply({ content, stop_reason: reason, usage: counted }) {
    const usage = toUsage(counted);
    if (reason === 'model_context_window_exceeded')
        throw new _model_js__WEBPACK_IMPORTED_MODULE_2__/* .ModelError */ .me('too-long', reason, { usage });
    if (reason === 'schema_enforcement_failed' || reason === null) {
        throw new _model_js__WEBPACK_IMPORTED_MODULE_2__/* .ModelError */ .me('transient', reason ?? 'the reply ended early', { usage });
    }
    const finished = reason === 'end_turn' || reason === 'tool_use' || reason === 'stop_sequence';
    return {
        stop: finished ? 'finished' : reason === 'refusal' ? 'refused' : 'cut-off',
        text: content.map((block) => (block.type === 'text' ? block.text : '')).join(''),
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


/***/ })

};
