export const id = 27;
export const ids = [27];
export const modules = {

/***/ 49027:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  connect: () => (/* binding */ connect)
});

// EXTERNAL MODULE: ./src/models/protocols/chat.ts + 1 modules
var protocols_chat = __webpack_require__(58934);
// EXTERNAL MODULE: ./src/models/protocols/openai-server.ts
var openai_server = __webpack_require__(4326);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./src/system/json.ts
var json = __webpack_require__(29207);
// EXTERNAL MODULE: ./src/models/model.ts
var model = __webpack_require__(80351);
// EXTERNAL MODULE: ./src/models/protocols/dialect.ts
var dialect = __webpack_require__(10186);
// EXTERNAL MODULE: ./src/models/protocols/openai-usage.ts
var openai_usage = __webpack_require__(60154);
// EXTERNAL MODULE: ./src/models/protocols/server-error.ts
var server_error = __webpack_require__(6078);
;// CONCATENATED MODULE: ./src/models/protocols/responses.ts






/** OpenAI's Responses API: its newer models take tools nowhere else. */
function responsesModel(server, effort) {
    const reply = (0,dialect/* learning */.$)({
        dialect: { effort: true, keepsReasoning: true, breakpoint: true, mostTokens: Infinity },
        async send(request, attempt, dialect) {
            const body = {
                model: server.model,
                stream: true,
                // By default OpenAI keeps the conversation, and so the code, for 30 days.
                store: false,
                max_output_tokens: Math.min(attempt.maxTokens, dialect.mostTokens),
                ...(dialect.effort && { reasoning: { effort } }),
                ...(dialect.keepsReasoning && { include: ['reasoning.encrypted_content'] }),
                ...toParams(request, dialect),
            };
            return toReply(await server.post('/responses', body, request, attempt));
        },
        learn(refusal, tried, { maxTokens }) {
            if (tried.breakpoint && refusal.includes('prompt_cache_breakpoint'))
                return { breakpoint: false };
            if (tried.effort && /reasoning\.effort|'reasoning'|support thinking/.test(refusal)) {
                return { effort: false };
            }
            if (tried.keepsReasoning && /encrypted.content is not supported|'include'/i.test(refusal)) {
                return { keepsReasoning: false };
            }
            return (0,dialect/* lowerCap */.k)(refusal, Math.min(maxTokens, tried.mostTokens));
        },
        explain: server.explain,
    });
    return { streams: true, reply };
}
function toParams({ system, tools, shared, task, turns }, { breakpoint }) {
    return {
        instructions: system,
        // Strict mode would make every optional field a required one.
        tools: tools.map(({ name, description, schema }) => ({
            type: 'function',
            name,
            description,
            parameters: schema,
            strict: false,
        })),
        input: [
            {
                role: 'user',
                content: [
                    {
                        type: 'input_text',
                        text: shared,
                        ...(breakpoint && { prompt_cache_breakpoint: { mode: 'explicit' } }),
                    },
                    { type: 'input_text', text: task },
                ],
            },
            ...turns.flatMap(toItems),
        ],
    };
}
function toItems({ reply, results, note }) {
    const items = reply.raw;
    return [
        // The API refuses reasoning that nothing follows, as in a reply that was cut off.
        ...items.slice(0, items.findLastIndex(({ type }) => type !== 'reasoning') + 1),
        ...results.map(({ id, text }) => ({
            type: 'function_call_output',
            call_id: id,
            output: text,
        })),
        ...(note === undefined ? [] : [{ role: 'user', content: note }]),
    ];
}
/** Loose, because an item goes back with all its fields. */
const item = schemas/* looseObject */._H3({ type: schemas/* string */.YjP() });
const functionCall = schemas/* object */.Ikc({
    type: schemas/* literal */.euz('function_call'),
    call_id: schemas/* string */.YjP(),
    name: schemas/* string */.YjP(),
    arguments: schemas/* string */.YjP(),
});
const message = schemas/* object */.Ikc({
    type: schemas/* literal */.euz('message'),
    content: schemas/* array */.YOg(schemas/* object */.Ikc({ text: schemas/* string */.YjP().optional(), refusal: schemas/* string */.YjP().optional() })),
});
const response = schemas/* looseObject */._H3({
    status: schemas/* string */.YjP().optional(),
    output: schemas/* array */.YOg(item).nullish(),
    incomplete_details: schemas/* object */.Ikc({ reason: schemas/* string */.YjP().optional() }).nullish(),
});
const itemDone = schemas/* object */.Ikc({ type: schemas/* literal */.euz('response.output_item.done'), item });
const ending = schemas/* object */.Ikc({
    type: schemas/* enum */.k5n(['response.completed', 'response.incomplete', 'response.failed']),
    response,
});
function toReply({ events, isWhole }) {
    const all = (schema, values) => values.flatMap((value) => schema.safeParse(value).data ?? []);
    const [end] = all(ending, events);
    // A server that does not stream sends the response alone.
    const last = end?.response ?? all(response, events).find(({ output }) => output);
    if (!last && !isWhole)
        throw new model/* ModelError */.me('transient', 'the reply ended early');
    if (!last)
        throw new server_error/* ServerError */.gP(`The reply is no response: ${JSON.stringify(events)}`, 400);
    const error = (0,server_error/* errorIn */.Kd)(last);
    if (error)
        throw error;
    const usage = (0,openai_usage/* readUsage */.k)(last.usage);
    const status = end?.type.replace('response.', '') ?? last.status ?? 'completed';
    if (status !== 'completed' && status !== 'incomplete') {
        throw new model/* ModelError */.me('transient', `the reply ended as ${status}`, { usage });
    }
    const streamed = all(itemDone, events).map((event) => event.item);
    const items = streamed.length > 0 ? streamed : (last.output ?? []);
    const parts = all(message, items).flatMap(({ content }) => content);
    const isFiltered = last.incomplete_details?.reason === 'content_filter';
    const refusal = parts.find((part) => part.refusal)?.refusal ?? (isFiltered ? 'content_filter' : undefined);
    return {
        stop: refusal !== undefined ? 'refused' : status === 'incomplete' ? 'cut-off' : 'finished',
        text: refusal ?? parts.map(({ text }) => text ?? '').join(''),
        calls: all(functionCall, items).map((call) => ({
            id: call.call_id,
            name: call.name,
            input: (0,json/* parseJson */.q)(call.arguments),
        })),
        usage,
        raw: items,
    };
}

// EXTERNAL MODULE: ./src/models/protocols/tool-support.ts
var tool_support = __webpack_require__(95486);
;// CONCATENATED MODULE: ./src/models/providers/openai.ts




function connect(request) {
    const endpoint = request.endpoint();
    const { baseUrl = 'https://api.openai.com/v1' } = endpoint;
    const server = new openai_server/* OpenAiServer */.U(request, endpoint, baseUrl);
    const isOpenAi = /(^|\.)api\.openai\.com$/.test(new URL(baseUrl).hostname);
    // Not streamed: a local model may read a long prompt in silence for minutes, which is no stall.
    const chat = (tools) => (0,protocols_chat/* chatModel */.Q)(server, { tools, streams: false });
    const responses = responsesModel(server, request.effort);
    const ways = isOpenAi ? [responses] : [chat(true), responses];
    return {
        streams: isOpenAi,
        reply: (0,tool_support/* withToolsIfPossible */.W)(request.name, ways, chat(false), endpoint.logger),
        verify: server.verify,
    };
}


/***/ })

};
