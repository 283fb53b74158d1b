export const id = 607;
export const ids = [607];
export const modules = {

/***/ 6607:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 10 modules
var core = __webpack_require__(7264);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js + 22 modules
var github = __webpack_require__(2413);
// EXTERNAL MODULE: ./src/github/api.ts
var api = __webpack_require__(8943);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(6578);
// EXTERNAL MODULE: ./src/github/commands.ts
var commands = __webpack_require__(4897);
// EXTERNAL MODULE: ./src/github/pulls.ts
var pulls = __webpack_require__(4487);
;// CONCATENATED MODULE: ./src/github/events.ts




const payloadSchema = schemas/* object */.Ikc({
    action: schemas/* string */.YjP().optional(),
    ref: schemas/* string */.YjP().optional(),
    sender: pulls/* userSchema */.vJ,
    repository: schemas/* object */.Ikc({ default_branch: schemas/* string */.YjP().optional() }).optional(),
    pull_request: schemas/* object */.Ikc({ number: schemas/* number */.aig(), head: schemas/* object */.Ikc({ sha: schemas/* string */.YjP().optional() }).optional() })
        .optional(),
    issue: schemas/* object */.Ikc({ number: schemas/* number */.aig(), pull_request: schemas/* unknown */.L5J().optional() }).optional(),
    comment: schemas/* object */.Ikc({ id: schemas/* number */.aig(), body: schemas/* string */.YjP(), user: pulls/* userSchema */.vJ }).optional(),
    merge_group: schemas/* object */.Ikc({ head_sha: schemas/* string */.YjP(), head_ref: schemas/* string */.YjP() }).optional(),
});
function readEvent(name, raw, ref, givenNumber) {
    const payload = payloadSchema.parse(raw);
    const { action, sender, pull_request: pull, merge_group: group, repository } = payload;
    if (name === 'issue_comment')
        return readComment(payload);
    if (name === 'merge_group' && group) {
        const number = Number(/\/pr-(\d+)-[\da-f]+$/.exec(group.head_ref)?.[1]);
        if (Number.isNaN(number)) {
            throw new errors/* Refusal */.P(`The merge queue's branch ${group.head_ref} names no pull request.`);
        }
        return { kind: 'queue', number, sha: group.head_sha };
    }
    const dispatched = name === 'workflow_dispatch';
    const number = givenNumber ?? pull?.number;
    if (number !== undefined) {
        const sha = action === 'opened' || action === 'synchronize' ? pull?.head?.sha : undefined;
        return { kind: 'pull', number, dispatched, push: sender && sha ? { by: sender.login, sha } : undefined };
    }
    const branch = /^refs\/heads\/(.+)/.exec(payload.ref?.startsWith('refs/') ? payload.ref : ref)?.[1];
    if (dispatched && branch !== undefined) {
        return { kind: 'branch', branch, defaultBranch: repository?.default_branch };
    }
    throw new errors/* Refusal */.P(`This ${name || 'unnamed'} event has no pull request. Run on pull_request, or set pr-number.`);
}
function readComment({ action, issue, comment }) {
    const nothing = (reason) => ({ kind: 'nothing', reason });
    if (!issue?.pull_request || !comment)
        return nothing('The comment is not on a pull request.');
    if (action !== 'created')
        return nothing('Only a new comment can be a command.');
    const { user, body, id } = comment;
    if (!user || user.type === 'Bot' || user.login.endsWith('[bot]')) {
        return nothing("A bot's comment is no command.");
    }
    const command = (0,commands/* parseCommand */.R)(body);
    if (!command)
        return nothing('The comment is no command.');
    return { kind: 'pull', number: issue.number, instruction: { command, by: user.login, commentId: id } };
}

// EXTERNAL MODULE: ./src/github/handle.ts + 16 modules
var handle = __webpack_require__(1532);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(6412);
// EXTERNAL MODULE: ./src/report/headline.ts
var headline = __webpack_require__(4512);
// EXTERNAL MODULE: ./src/result.ts
var src_result = __webpack_require__(1666);
// EXTERNAL MODULE: ./src/settings/settings.ts
var settings = __webpack_require__(7100);
// EXTERNAL MODULE: ./src/system/journal.ts
var system_journal = __webpack_require__(3266);
// EXTERNAL MODULE: ./src/system/signals.ts
var signals = __webpack_require__(5240);
// EXTERNAL MODULE: ./src/settings/credentials.ts
var credentials = __webpack_require__(3639);
// EXTERNAL MODULE: ./src/settings/layer.ts
var settings_layer = __webpack_require__(4964);
// EXTERNAL MODULE: ./src/settings/schema.ts
var schema = __webpack_require__(8826);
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
function credentialInputs() {
    return (0,credentials/* readCredentials */.L1)((vendor) => ({ apiKey: `${vendor}-api-key`, baseUrl: `${vendor}-base-url` }), input);
}
function secretInputs() {
    return ['github-token', 'push-token', 'anthropic-api-key', 'openai-api-key', 'gemini-api-key'].map(input);
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/report/json.ts + 1 modules
var json = __webpack_require__(1254);
// EXTERNAL MODULE: ./src/findings/finding.ts
var finding = __webpack_require__(4879);
// EXTERNAL MODULE: ./src/system/lists.ts
var lists = __webpack_require__(3196);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(6290);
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
        // GitHub matches alerts across commits by the first of these alone.
        partialFingerprints: { primaryLocationLineHash: fingerprint, 'pr-debate/v1': fingerprint },
        properties: { id, severity, confidence },
    };
}

// EXTERNAL MODULE: ./src/report/style.ts
var report_style = __webpack_require__(1791);
// EXTERNAL MODULE: ./src/report/summary.ts + 2 modules
var summary = __webpack_require__(5049);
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
    const journal = new system_journal/* Journal */.C(runnerLog, secretInputs());
    const { serverUrl, apiUrl } = github/* context */._;
    const repository = process.env.GITHUB_REPOSITORY ?? '';
    let basis = (0,settings/* combine */.kg)([]);
    async function work() {
        if (!repository) {
            throw new errors/* Refusal */.P('This is the GitHub Action, and it needs a runner. In a terminal, run pr-debate.');
        }
        const given = settingInputs();
        basis = (0,settings/* combine */.kg)([given]);
        const token = input('github-token');
        if (token === undefined) {
            throw new errors/* Refusal */.P("github-token is empty. Leave it out to use the workflow's own.");
        }
        const signal = (0,signals/* cancellation */.WN)();
        const number = (0,settings/* pullNumber */.Xy)(input('pr-number'), 'The input pr-number');
        const job = {
            github: new api/* GitHub */.gq({ token, repository, apiUrl, serverUrl }, signal),
            credentials: credentialInputs(),
            journal,
            signal,
            given,
            configFile: input('config-file'),
            workspace: process.env.GITHUB_WORKSPACE,
            pushToken: input('push-token'),
            runUrl: github/* context */._.runId ? `${serverUrl}/${repository}/actions/runs/${github/* context */._.runId}` : undefined,
        };
        return (0,handle/* handle */.p)(job, readEvent(github/* context */._.eventName, github/* context */._.payload, process.env.GITHUB_REF ?? '', number));
    }
    const outcome = await work().catch((error) => (0,src_result/* failedResult */.Nq)(basis, (0,errors/* messageOf */.b)(error)));
    const result = journal.redact({ ...outcome, warnings: journal.warnings });
    await writeOutputs(result, `${serverUrl}/${repository}`);
    const message = (0,report_escape/* forLog */.Ig)(`${(0,headline/* headline */.Pl)(result)}. ${result.reason}`.trim());
    const say = (0,src_result/* hasPassed */.Pc)(result) ? (result.complete ? core/* info */.pq : core/* warning */.$e) : core/* error */.z3;
    say(message);
    return (0,src_result/* hasPassed */.Pc)(result) ? 0 : 1;
}


/***/ })

};
