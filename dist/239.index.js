export const id = 239;
export const ids = [239];
export const modules = {

/***/ 69239:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 10 modules
var core = __webpack_require__(57264);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js + 22 modules
var github = __webpack_require__(92413);
// EXTERNAL MODULE: ./src/github/api/client.ts
var client = __webpack_require__(99789);
// EXTERNAL MODULE: ./src/github/events/handle.ts + 35 modules
var handle = __webpack_require__(29167);
// EXTERNAL MODULE: ./src/github/events/trigger.ts + 1 modules
var trigger = __webpack_require__(77905);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/headline.ts
var headline = __webpack_require__(14512);
// EXTERNAL MODULE: ./src/result.ts
var src_result = __webpack_require__(51666);
// EXTERNAL MODULE: ./src/settings/settings.ts
var settings = __webpack_require__(27100);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/system/logger.ts
var system_logger = __webpack_require__(45305);
// EXTERNAL MODULE: ./src/system/signals.ts
var signals = __webpack_require__(65240);
// EXTERNAL MODULE: ./src/models/credentials.ts
var credentials = __webpack_require__(99244);
// EXTERNAL MODULE: ./src/models/providers.ts
var providers = __webpack_require__(11608);
// EXTERNAL MODULE: ./src/settings/layer.ts
var settings_layer = __webpack_require__(94964);
// EXTERNAL MODULE: ./src/settings/schema.ts
var schema = __webpack_require__(88826);
// EXTERNAL MODULE: ./src/settings/values.ts
var values = __webpack_require__(535);
;// CONCATENATED MODULE: ./src/action/inputs.ts






/** The runner passes an input that is not set as an empty one. */
function input(name) {
    return (0,core/* getInput */.V4)(name) || undefined;
}
function settingInputs() {
    return (0,settings_layer/* flatLayer */.j)(Object.fromEntries(Object.keys(schema/* INPUT_SHAPE */.lK).map((key) => [key, input((0,values/* kebab */.i9)(key))])), 'The input ');
}
function credentialInputs(logger) {
    return new credentials/* Credentials */.Ji(providers/* VENDORS */.cL, credentials/* inputNames */.vj, input, logger);
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/report/json.ts + 1 modules
var json = __webpack_require__(88642);
// EXTERNAL MODULE: ./src/findings/finding.ts
var finding = __webpack_require__(44879);
// EXTERNAL MODULE: ./src/system/lists.ts
var lists = __webpack_require__(83196);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
;// CONCATENATED MODULE: ./src/report/sarif.ts




const LEVELS = {
    critical: 'error',
    major: 'error',
    minor: 'warning',
    suggestion: 'note',
};
/** SARIF 2.1.0, for code scanning. It holds the findings that still need attention. */
function toSarif({ findings, complete }) {
    const live = findings.filter(finding/* isLive */.DG);
    const rules = (0,lists/* unique */.Am)(live.map(({ category }) => category)).map((id) => ({
        id,
        shortDescription: { text: `pr-debate: ${id.replace('-', ' ')}` },
    }));
    return {
        $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
        version: '2.1.0',
        runs: [
            {
                tool: { driver: { name: 'pr-debate', rules } },
                invocations: [{ executionSuccessful: complete }],
                results: live.map(toResult),
            },
        ],
    };
}
function toResult(finding) {
    const { id, path, startLine, endLine, removed, severity, category, confidence, fingerprint } = finding;
    // Brackets would make a link, and braces a placeholder.
    const text = (0,system_text/* paragraphs */.qN)(finding.title, finding.description, finding.suggestions[0])
        .replace(/[\\[\]]/g, '\\$&')
        .replace(/[{}]/g, '$&$&');
    return {
        ruleId: category,
        level: LEVELS[severity],
        message: { text },
        locations: [
            {
                physicalLocation: {
                    artifactLocation: { uri: (0,report_escape/* encodePath */.O0)(path) },
                    region: removed
                        ? { startLine: 1 }
                        : { startLine: Math.max(1, startLine), endLine: Math.max(1, endLine) },
                },
            },
        ],
        // upload-sarif adds the primaryLocationLineHash by which GitHub matches alerts, and warns of any other.
        partialFingerprints: { 'pr-debate/v1': fingerprint },
        properties: { id, severity, confidence },
    };
}

// EXTERNAL MODULE: ./src/report/style.ts
var report_style = __webpack_require__(61791);
// EXTERNAL MODULE: ./src/report/summary.ts + 2 modules
var summary = __webpack_require__(15049);
;// CONCATENATED MODULE: ./src/action/outputs.ts









/** The runner drops a job summary of more than 1 MiB whole. */
const LARGEST_SUMMARY = 1_000_000;
async function writeOutputs(result, repositoryUrl) {
    const report = (0,json/* toReport */.cG)(result);
    const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)(process.env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(), 'pr-debate-report-'));
    const [reportFile, sarifFile] = [(0,external_node_path_.join)(folder, 'report.json'), (0,external_node_path_.join)(folder, 'report.sarif')];
    await (0,promises_.writeFile)(reportFile, (0,json/* toJson */.aB)(report));
    await (0,promises_.writeFile)(sarifFile, (0,json/* toJson */.aB)(toSarif(result)));
    const outputs = {
        verdict: result.verdict,
        'findings-count': result.findings.filter(({ outcome }) => outcome === 'open').length,
        'fixed-count': (0,src_result/* fixedNow */.fY)(result).length,
        passes: result.loop?.passes ?? Math.min(1, result.bill.length),
        'cost-usd': report.costUsd ?? 'unknown',
        'head-sha': result.headSha,
        'report-file': reportFile,
        'sarif-file': sarifFile,
    };
    for (const [name, value] of Object.entries(outputs))
        (0,core/* setOutput */.uH)(name, String(value));
    const style = (0,report_style/* markdown */.w)(repositoryUrl);
    const whole = (0,summary/* summarise */.f)(result, style, LARGEST_SUMMARY);
    const text = Buffer.byteLength(whole) > LARGEST_SUMMARY ? (0,summary/* summarise */.f)(result, style, LARGEST_SUMMARY / 3) : whole;
    if (process.env.GITHUB_STEP_SUMMARY)
        await (0,promises_.appendFile)(process.env.GITHUB_STEP_SUMMARY, `${text}\n`);
}

;// CONCATENATED MODULE: ./src/action/main.ts














const runnerLog = {
    info: (message) => {
        core/* info */.pq((0,report_escape/* forLog */.Ig)(message));
    },
    warn: (message) => {
        core/* warning */.$e((0,report_escape/* forLog */.Ig)(message));
    },
    progress: (reviewer, activity) => {
        core/* info */.pq((0,report_escape/* forLog */.Ig)(`${reviewer}: ${activity}`));
    },
};
/** Runs the action, and returns its exit code. */
async function main() {
    const logger = new system_logger/* Logger */.V(runnerLog, [input('github-token'), input('push-token'), input('config-token')]);
    const credentials = credentialInputs(logger);
    const { serverUrl, apiUrl } = github/* context */._;
    const repository = process.env.GITHUB_REPOSITORY ?? '';
    let basis = (0,settings/* combine */.kg)([]);
    async function work() {
        if (!repository) {
            throw new errors/* UserError */.y('This is the GitHub Action, and it needs a runner. In a terminal, run pr-debate.');
        }
        const given = settingInputs();
        basis = (0,settings/* combine */.kg)([given]);
        const token = input('github-token');
        if (token === undefined) {
            throw new errors/* UserError */.y("github-token is empty. Leave it out to use the workflow's own.");
        }
        const signal = (0,signals/* cancellation */.WN)();
        const number = (0,settings/* pullNumber */.Xy)(input('pr-number'), 'The input pr-number');
        credentials.validate();
        const job = {
            github: new client/* GitHub */.gq({ token, repository, apiUrl, serverUrl }, signal),
            credentials,
            logger,
            signal,
            given,
            configFile: input('config-file'),
            workspace: process.env.GITHUB_WORKSPACE,
            workingDirectory: input('working-directory'),
            pushToken: input('push-token'),
            configToken: input('config-token'),
            runUrl: github/* context */._.runId ? `${serverUrl}/${repository}/actions/runs/${github/* context */._.runId}` : undefined,
        };
        return (0,handle/* handle */.p)(job, (0,trigger/* readEvent */.j)(github/* context */._.eventName, github/* context */._.payload, process.env.GITHUB_REF ?? '', number));
    }
    const outcome = await work().catch((error) => (0,src_result/* failedResult */.Nq)(basis, (0,errors/* messageOf */.b)(error)));
    const result = logger.redact({ ...outcome, warnings: logger.warnings });
    await writeOutputs(result, `${serverUrl}/${repository}`);
    const message = (0,report_escape/* forLog */.Ig)(`${(0,headline/* headline */.Pl)(result)}. ${result.reason}`.trim());
    const say = (0,src_result/* hasPassed */.Pc)(result) ? (result.complete ? core/* info */.pq : core/* warning */.$e) : core/* error */.z3;
    say(message);
    return (0,src_result/* hasPassed */.Pc)(result) ? 0 : 1;
}


/***/ })

};
