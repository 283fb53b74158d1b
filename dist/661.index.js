export const id = 661;
export const ids = [661];
export const modules = {

/***/ 6042:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connect: () => (/* binding */ connect)
/* harmony export */ });
/* harmony import */ var _protocols_chat_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58934);
/* harmony import */ var _protocols_openai_server_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4326);
/* harmony import */ var _protocols_tool_support_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95486);



/** Google's OpenAI-compatible endpoint. */
function connect(request) {
    const endpoint = request.endpoint();
    // The gemini CLI shares this address, and takes it without the path.
    const url = new URL(endpoint.baseUrl ?? 'https://generativelanguage.googleapis.com');
    if (!/\/(openai|v1)\/?$/.test(url.pathname)) {
        url.pathname = url.pathname.replace(/(\/v1beta)?\/?$/, '/v1beta/openai');
    }
    const server = new _protocols_openai_server_js__WEBPACK_IMPORTED_MODULE_1__/* .OpenAiServer */ .U(request, endpoint, url.href);
    const chat = (tools) => (0,_protocols_chat_js__WEBPACK_IMPORTED_MODULE_0__/* .chatModel */ .Q)(server, { tools, streams: true });
    return {
        streams: true,
        reply: (0,_protocols_tool_support_js__WEBPACK_IMPORTED_MODULE_2__/* .withToolsIfPossible */ .W)(request.name, [chat(true)], chat(false), endpoint.logger),
        verify: server.verify,
    };
}


/***/ })

};
