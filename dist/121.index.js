export const id = 121;
export const ids = [121];
export const modules = {

/***/ 4121:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(8179);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./src/change/local.ts
var change_local = __webpack_require__(8531);
// EXTERNAL MODULE: ./src/settings/layer.ts
var settings_layer = __webpack_require__(4964);
// EXTERNAL MODULE: ./src/settings/schema.ts
var schema = __webpack_require__(8826);
// EXTERNAL MODULE: ./src/settings/values.ts
var values = __webpack_require__(535);
// EXTERNAL MODULE: ./src/system/encoding.ts
var encoding = __webpack_require__(7520);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(6578);
;// CONCATENATED MODULE: ./src/system/files.ts



/** A file that the user named, in whatever encoding it was saved. `what` introduces it in the refusal. */
async function readText(path, what) {
    const bytes = await (0,promises_.readFile)(path).catch(() => {
        throw new errors/* Refusal */.P(`${what} ${path} cannot be read. Check the path.`);
    });
    return (0,encoding/* withoutBom */.vA)((0,encoding/* decode */.D4)(bytes));
}

;// CONCATENATED MODULE: ./src/cli/options.ts





const SHAPE = { ...schema/* INPUT_SHAPE */.lK, ...schema/* FILE_ONLY_SHAPE */.M1 };
/** `--fix` has a form of its own, and the others are mappings, which only a file can hold. */
const NOT_FLAGS = ['fix', 'pathInstructions', 'panel', 'suppress', 'prices'];
const SWITCHES = ['prove', 'council', 'dryRun', 'reviewDrafts', 'stopWhenStalled'];
const KEYS = Object.keys(SHAPE).filter((key) => !NOT_FLAGS.includes(key));
function withSettingFlags(command) {
    command.option('--config-file <path>', "a settings file on disk, in place of the base branch's");
    for (const key of KEYS) {
        const flag = `--${(0,values/* kebab */.i9)(key)}${SWITCHES.includes(key) ? ' [yes|no]' : ' <value>'}`;
        command.addOption(new esm/* Option */.c$(flag, SHAPE[key].description).helpGroup('Settings:'));
    }
    return command;
}
function flagLayer(flags, overrides = {}) {
    return (0,settings_layer/* flatLayer */.j)({ ...Object.fromEntries(KEYS.map((key) => [key, flags[key]])), ...overrides }, '--');
}
async function readLayer(path) {
    return (0,settings_layer/* fileLayer */.m)(path, await readText(path, 'The settings file'));
}
/** The settings file on disk, if one is named. */
async function ownFile(path) {
    return path === undefined ? undefined : readLayer(path);
}

// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(6412);
// EXTERNAL MODULE: ./src/report/json.ts + 1 modules
var json = __webpack_require__(1254);
// EXTERNAL MODULE: ./src/settings/settings.ts
var settings_settings = __webpack_require__(7100);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(6290);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(7428);
// EXTERNAL MODULE: ./src/change/git.ts
var change_git = __webpack_require__(6352);
// EXTERNAL MODULE: ./src/system/json.ts
var system_json = __webpack_require__(9207);
;// CONCATENATED MODULE: ./src/backtest/cases.ts







const labels = schemas/* array */.YOg(schemas/* object */.Ikc({
    path: schemas/* string */.YjP(),
    startLine: schemas/* number */.aig(),
    endLine: schemas/* number */.aig(),
    description: schemas/* string */.YjP().default(''),
}));
const casesSchema = schemas/* array */.YOg(schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    repo: schemas/* string */.YjP().default(''),
    title: schemas/* string */.YjP().default(''),
    base: schemas/* string */.YjP(),
    head: schemas/* string */.YjP(),
    defects: labels,
    otherValid: labels.default([]),
    knownWrong: labels.default([]),
}));
/** Each commit on the branch's own line is one merged change, whether it was merged or squashed. */
async function fromHistory(git, tip, last) {
    const commits = await git.fields([
        'log',
        '-z',
        '--first-parent',
        `-${last}`,
        '--format=%H %P%n%s%n%b',
        tip,
    ]);
    return commits.flatMap((commit) => {
        const [ids = '', title = '', ...body] = commit.split('\n');
        const [head = '', base] = ids.trim().split(' ');
        return base === undefined
            ? []
            : { id: (0,system_text/* shortSha */.Fu)(head), title, description: body.join('\n'), git, base, head, policy: tip };
    });
}
/** Finds every case's commits before anything is spent. */
async function fromFile(path, clones) {
    const parsed = casesSchema.safeParse((0,system_json/* parseJson */.q)(await readText(path, '--cases')));
    if (!parsed.success) {
        throw new errors/* Refusal */.P(`${path} must be a JSON list of { id, repo, base, head, defects }.\n${core_errors/* prettifyError */.S1(parsed.error)}`);
    }
    const cases = [];
    for (const { id, repo, title, base, head, ...labelled } of parsed.data) {
        const names = [repo, repo.replace('/', '+'), repo.replace('/', '__'), repo.replace(/.*\//, ''), '.'];
        const found = await findClone(names.map((name) => (0,external_node_path_.join)((0,external_node_path_.resolve)(clones ?? '.'), name)), base, head);
        if (!found) {
            throw new errors/* Refusal */.P(`No clone has both commits of ${id}. Clone ${repo} into ${(0,external_node_path_.join)(clones ?? 'FOLDER', repo)}, fetch ${head}, and pass --clones.`);
        }
        cases.push({ id, title, description: '', labels: labelled, ...found });
    }
    return cases;
}
async function findClone(folders, from, to) {
    for (const git of folders.map((folder) => new change_git/* Git */.T(folder))) {
        const [base, head] = await Promise.all([git.commit(from), git.commit(to)]).catch(() => []);
        if (base !== undefined && head !== undefined)
            return { git, base, head };
    }
    return undefined;
}

// EXTERNAL MODULE: ./src/findings/finding.ts
var finding = __webpack_require__(4879);
// EXTERNAL MODULE: ./src/findings/verdict.ts
var findings_verdict = __webpack_require__(7167);
// EXTERNAL MODULE: ./src/models/bill.ts
var models_bill = __webpack_require__(1001);
// EXTERNAL MODULE: ./src/result.ts
var src_result = __webpack_require__(1666);
// EXTERNAL MODULE: ./src/run.ts + 39 modules
var run = __webpack_require__(6249);
// EXTERNAL MODULE: ./src/findings/ground.ts
var ground = __webpack_require__(5415);
// EXTERNAL MODULE: ./src/findings/wording.ts
var wording = __webpack_require__(9834);
// EXTERNAL MODULE: ./src/system/lists.ts
var lists = __webpack_require__(3196);
;// CONCATENATED MODULE: ./src/backtest/score.ts



const MATCHING = `A finding matches a label in the same file whose lines overlap its own or are at most ${ground/* NEARBY_LINES */.OX} away. Each defect is matched at most once, closest wording first. This goes by place, so a finding that says something else about the same lines counts too. Precision is the share of findings that match a defect or another valid comment; recall is the share of defects matched.`;
function score(findings, { defects, otherValid, knownWrong }) {
    const isNear = (finding, label) => finding.path === label.path && (0,ground/* gap */.rQ)(finding, label) <= ground/* NEARBY_LINES */.OX;
    const closeness = (finding, label) => (0,wording/* likeness */.$R)((0,wording/* wordsOf */.Z9)(`${finding.title} ${finding.description}`), (0,wording/* wordsOf */.Z9)(label.description));
    // Bipartite matching: a finding gives up its defect if it has another to go to.
    const holders = new Map();
    const place = (finding, tried) => defects
        .filter((label) => isNear(finding, label))
        .sort((a, b) => closeness(finding, b) - closeness(finding, a))
        .some((label) => {
        if (tried.has(label))
            return false;
        const holder = holders.get(label);
        if (holder && !place(holder, tried.add(label)))
            return false;
        holders.set(label, finding);
        return true;
    });
    const rest = findings.filter((finding) => !place(finding, new Set()));
    const doubtful = rest.filter((finding) => !otherValid.some((label) => isNear(finding, label)));
    const wrong = doubtful.filter((finding) => knownWrong.some((label) => isNear(finding, label)));
    return {
        defects: defects.length,
        found: holders.size,
        otherValid: rest.length - doubtful.length,
        knownWrong: wrong.length,
        unmatched: doubtful.length - wrong.length,
    };
}
function total(replays) {
    const add = (measure) => (0,lists/* sum */.cz)(replays.map((replay) => Number(measure(replay) ?? 0)));
    const totals = {
        changes: replays.length,
        blocked: add((r) => r.blocked),
        incomplete: add((r) => r.verdict === 'incomplete'),
        comments: add((r) => r.comments),
        costUsd: replays.some((r) => r.costUsd === null) ? null : add((r) => r.costUsd),
        seconds: add((r) => r.seconds),
    };
    if (!replays.some((r) => r.score))
        return totals;
    const ratio = (part, whole) => (whole === 0 ? null : part / whole);
    const found = add((r) => r.score?.found);
    const precision = ratio(found + add((r) => r.score?.otherValid), totals.comments);
    const recall = ratio(found, add((r) => r.score?.defects));
    const f1 = precision === null || recall === null ? null : (ratio(2 * precision * recall, precision + recall) ?? 0);
    return { ...totals, precision, recall, f1 };
}

;// CONCATENATED MODULE: ./src/backtest/replay.ts







/**
 * Replays each case under each set-up, within one budget. A case counts only if every set-up could afford it,
 * so that they are compared on the same changes.
 */
async function replayAll(cases, setups, budget, surroundings, onReplay) {
    const replays = [];
    let spent = 0;
    for (const replayed of cases) {
        const round = [];
        for (const { name, settings } of setups) {
            const result = await review(replayed, { ...settings, fix: 'off', maxCostUsd: Math.max(0, budget - spent) }, surroundings);
            spent += (0,models_bill/* knownCost */.R8)(result.bill);
            const replay = toReplay(replayed, name, result);
            await onReplay(replay, result);
            if (surroundings.signal.aborted || result.exhausted)
                return { replays, spent };
            round.push(replay);
        }
        replays.push(...round);
    }
    return { replays, spent };
}
async function review({ git, base, head, policy = base, title, description }, settings, surroundings) {
    const change = await (0,run/* readChange */.p)(git, { mergeBase: base, head, baseTip: policy }, settings).catch(errors/* messageOf */.b);
    if (typeof change === 'string')
        return (0,src_result/* failedResult */.Nq)(settings, change, head);
    const subject = {
        title,
        description,
        baseName: 'the default branch',
        change,
        deepen: () => Promise.resolve(),
    };
    return (0,run/* run */.e)({ settings, subject, workplace: {} }, surroundings);
}
function toReplay({ id, title, labels }, setup, result) {
    const { verdict, reason, failOn, bill, seconds } = result;
    const shown = result.findings.filter(finding/* isLive */.DG);
    return {
        id,
        title,
        setup,
        verdict,
        reason,
        blocked: verdict !== 'incomplete' && !(0,findings_verdict/* passes */.WE)(verdict, failOn === 'never' ? 'request_changes' : failOn),
        comments: shown.length,
        costUsd: (0,models_bill/* totalCost */.cv)(bill),
        seconds,
        score: labels && score(shown, labels),
    };
}

;// CONCATENATED MODULE: ./src/cli/backtest.ts














async function backtestCommand(flags, surroundings) {
    const { journal } = surroundings;
    const { cases, file } = await gather(flags);
    const layers = [
        ...(flags.configFile === undefined ? file : [await readLayer(flags.configFile)]),
        flagLayer(flags),
    ];
    const settings = (0,settings_settings/* resolveSettings */.Mo)(layers);
    const setups = [{ name: 'main', settings }];
    if (flags.against !== undefined) {
        setups.push({
            name: 'against',
            settings: (0,settings_settings/* resolveSettings */.Mo)([...layers, await againstLayer(flags.against)]),
        });
    }
    if (setups.some((setup) => setup.settings.mode === 'triage')) {
        throw new errors/* Refusal */.P('triage reviews nothing. Choose another mode.');
    }
    const record = async (text) => {
        if (flags.out === undefined)
            return;
        await (0,promises_.appendFile)(flags.out, text).catch(() => {
            throw new errors/* Refusal */.P(`--out ${flags.out ?? ''} cannot be written. Check that its folder exists.`);
        });
    };
    const say = (text) => (flags.json ? process.stderr : process.stdout).write(`${(0,report_escape/* forLog */.Ig)(text)}\n`);
    await record('');
    const { replays, spent } = await replayAll(cases, setups, settings.maxCostUsd, surroundings, async (replay, result) => {
        await record(`${(0,json/* toJson */.aB)(journal.redact({ ...replay, report: (0,json/* toReport */.cG)(result) }), 0)}\n`);
        say(journal.redact(describeReplay(replay)));
    });
    const totals = setups.map(({ name }) => [
        name,
        total(replays.filter(({ setup }) => setup === name)),
    ]);
    const notRun = cases.filter(({ id }) => !replays.some((replay) => replay.id === id)).map(({ id }) => id);
    const matching = flags.cases === undefined ? undefined : MATCHING;
    say(['', ...totals.map(describeTotals), ...(matching ? ['', matching] : [])].join('\n'));
    if (notRun.length > 0) {
        say(`Stopped at $${spent.toFixed(2)}, with ${(0,system_text/* count */.U9)(notRun.length, 'change')} not counted. The total budget is --max-cost-usd ${settings.maxCostUsd}.`);
    }
    if (flags.json) {
        process.stdout.write(`${(0,json/* toJson */.aB)(journal.redact({ totals: Object.fromEntries(totals), replays, notRun, spentUsd: spent, matching }))}\n`);
    }
    return notRun.length > 0 || replays.some(({ verdict }) => verdict === 'incomplete') ? 2 : 0;
}
/** History is replayed under today's settings. Labelled cases are other people's repositories, and have none. */
async function gather({ last, cases, clones, base, }) {
    if ((last === undefined) === (cases === undefined)) {
        throw new errors/* Refusal */.P('Give one of --last N and --cases FILE.');
    }
    if (cases !== undefined)
        return { cases: await fromFile(cases, clones), file: [] };
    const wanted = (0,values/* wholeNumber */.rD)(1, 10_000).safeParse(last).data;
    if (wanted === undefined)
        throw new errors/* Refusal */.P('--last must be a whole number from 1 to 10000.');
    const git = await (0,change_local/* openLocal */.qE)(process.cwd());
    const { commit } = await (0,change_local/* findBase */.lN)(git, base);
    return {
        cases: await fromHistory(git, commit, wanted),
        file: (await (0,settings_settings/* readSettingsFile */.ur)(git, commit)).layers,
    };
}
async function againstLayer(given) {
    if ((0,external_node_fs_.existsSync)(given) || !/: |=/.test(given))
        return readLayer(given);
    return (0,settings_layer/* fileLayer */.m)('--against', given.replace(/(?:^|[ ,;]+)([\w-]+)=/g, '\n$1: '));
}
const dollars = (usd) => (usd === null ? 'cost unknown' : `$${usd.toFixed(2)}`);
function describeReplay({ id, setup, verdict, comments, costUsd, seconds, title, reason }) {
    const facts = [
        id,
        setup.padEnd(7),
        verdict.padEnd(15),
        (0,system_text/* count */.U9)(comments, 'comment').padEnd(11),
        dollars(costUsd),
    ];
    return [...facts, `${seconds.toFixed(1)} s`, verdict === 'incomplete' ? reason : (0,system_text/* clip */.$Q)(title, 60)].join('  ');
}
function describeTotals([name, totals]) {
    const { changes, blocked, incomplete, comments, costUsd, seconds, precision, recall, f1 } = totals;
    const measures = Object.entries({ precision, recall, F1: f1 }).flatMap(([measure, value]) => value === undefined ? [] : `${measure} ${value?.toFixed(2) ?? 'n/a'}`);
    const facts = [
        `${blocked} of ${(0,system_text/* count */.U9)(changes, 'change')} blocked`,
        `${incomplete} incomplete`,
        (0,system_text/* count */.U9)(comments, 'comment'),
    ];
    return `${name}: ${[...facts, dollars(costUsd), `${seconds.toFixed(0)} s`, ...measures].join(', ')}`;
}

// EXTERNAL MODULE: ./src/settings/credentials.ts
var credentials = __webpack_require__(3639);
// EXTERNAL MODULE: ./src/system/journal.ts
var system_journal = __webpack_require__(3266);
// EXTERNAL MODULE: ./src/system/signals.ts
var signals = __webpack_require__(5240);
;// CONCATENATED MODULE: ./src/version.ts
/** The same as in package.json; a test keeps the two in step. */
const VERSION = '1.0.0';

// EXTERNAL MODULE: ./src/fixing/discovery.ts + 1 modules
var discovery = __webpack_require__(3912);
// EXTERNAL MODULE: ./src/fixing/isolation.ts
var isolation = __webpack_require__(6861);
// EXTERNAL MODULE: ./src/github/api.ts
var api = __webpack_require__(8943);
// EXTERNAL MODULE: ./src/models/backends.ts + 2 modules
var backends = __webpack_require__(7705);
// EXTERNAL MODULE: ./src/models/model.ts
var models_model = __webpack_require__(351);
// EXTERNAL MODULE: ./src/models/prices.ts
var prices = __webpack_require__(278);
// EXTERNAL MODULE: ./src/reviewers/roster.ts + 1 modules
var roster = __webpack_require__(4025);
// EXTERNAL MODULE: ./src/system/process.ts
var system_process = __webpack_require__(7848);
// EXTERNAL MODULE: ./src/change/remote.ts
var remote = __webpack_require__(2632);
;// CONCATENATED MODULE: ./src/cli/server.ts



function githubToken() {
    return process.env.GITHUB_TOKEN || process.env.GH_TOKEN || undefined;
}
/** The GitHub repository that `origin` names, unless the runner's variables name another. */
async function connectToGitHub(git, signal) {
    const token = githubToken();
    if (token === undefined) {
        throw new errors/* Refusal */.P('This needs GitHub. Set GITHUB_TOKEN, for example to $(gh auth token).');
    }
    const { GITHUB_REPOSITORY, GITHUB_SERVER_URL, GITHUB_API_URL, GH_HOST } = process.env;
    const repository = GITHUB_REPOSITORY || (0,remote/* slugOf */.t)((await git.maybe(['config', 'remote.origin.url'])) ?? '');
    if (!repository)
        throw new errors/* Refusal */.P('This repository has no origin. Set GITHUB_REPOSITORY to owner/name.');
    // The host is never taken from origin: the token would go wherever a clone happened to come from.
    const serverUrl = GITHUB_SERVER_URL || `https://${GH_HOST || 'github.com'}`;
    const apiUrl = GITHUB_API_URL || (serverUrl === 'https://github.com' ? 'https://api.github.com' : `${serverUrl}/api/v3`);
    return new api/* GitHub */.gq({ token, repository, serverUrl, apiUrl }, signal);
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
;// CONCATENATED MODULE: ./src/cli/workflow-check.ts




const permissions = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP())]).optional();
const step = schemas/* object */.Ikc({ uses: schemas/* string */.YjP().optional(), with: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).optional() });
const workflowSchema = schemas/* object */.Ikc({
    permissions,
    jobs: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ permissions, steps: schemas/* array */.YOg(step).default([]) })),
});
/** Whether the jobs that use the action grant what it needs. */
async function checkWorkflows(root) {
    const folder = (0,external_node_path_.join)(root, '.github/workflows');
    const names = (await (0,promises_.readdir)(folder).catch(() => [])).filter((name) => /\.ya?ml$/.test(name));
    const users = [];
    for (const name of names) {
        const workflow = workflowSchema.safeParse((0,dist/* parseDocument */.Tp)(await (0,promises_.readFile)((0,external_node_path_.join)(folder, name), 'utf8')).toJS()).data;
        for (const job of Object.values(workflow?.jobs ?? {})) {
            const ours = job.steps.find(({ uses }) => uses?.includes('/pr-debate@'));
            if (!ours)
                continue;
            const granted = job.permissions ?? workflow?.permissions;
            const onlyReads = ours.with?.mode === 'triage' || String(ours.with?.['dry-run']) === 'true';
            const missing = (onlyReads ? [] : ['pull-requests', 'statuses'])
                .filter((scope) => granted !== 'write-all' && (typeof granted !== 'object' || granted[scope] !== 'write'))
                .map((scope) => `\`${scope}: write\``);
            if (missing.length > 0) {
                return ['fail', `${name} lacks ${missing.join(' and ')}. Add it under permissions.`];
            }
            users.push(name);
        }
    }
    return users.length > 0
        ? ['ok', users.join(', ')]
        : ['note', 'no workflow uses pr-debate yet. Run pr-debate init.'];
}

;// CONCATENATED MODULE: ./src/cli/doctor.ts



















/** Checks the set-up without reviewing anything, running the tests or spending money. */
async function doctorCommand(flags, surroundings) {
    const { journal, signal } = surroundings;
    const git = await (0,change_local/* openLocal */.qE)(process.cwd());
    const levels = new Set();
    const check = async (topic, examine) => {
        const [level, text] = await examine().catch((error) => ['fail', (0,errors/* messageOf */.b)(error)]);
        levels.add(level);
        process.stdout.write(`${level.padEnd(4)}  ${(0,report_escape/* forLog */.Ig)(journal.redact(`${topic}: ${text}`))}\n`);
    };
    const base = await (0,change_local/* findBase */.lN)(git, flags.base);
    // The file being edited, which is not yet the one on the base branch.
    const onDisk = (0,settings_settings/* bothSpellings */.p8)(settings_settings/* DEFAULT_CONFIG_FILE */.Cu).find((path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(git.dir, path)));
    const configFile = flags.configFile ?? (onDisk && (0,external_node_path_.join)(git.dir, onDisk));
    const loading = ownFile(configFile).then((file) => (0,settings_settings/* loadSettings */.M5)(git, base.commit, flagLayer(flags), file));
    await check('settings', async () => {
        const { mode, reviewers, checklist } = await loading;
        if (checklist !== undefined && !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(git.dir, checklist))) {
            return ['fail', `the checklist ${checklist} does not exist. Add it, or unset checklist.`];
        }
        return [
            'ok',
            `mode ${mode}, reviewers ${reviewers.join(', ')}, from ${flags.configFile ?? onDisk ?? 'the base branch and the defaults'}`,
        ];
    });
    const settings = await loading.catch(() => undefined);
    if (settings) {
        for (const name of modelsOf(settings)) {
            await check(`model ${name}`, () => checkModel(name, settings, surroundings));
        }
        await check('test command', () => checkTests(git, base.commit, settings, signal));
    }
    await check('isolation', async () => {
        const { name } = await (0,isolation/* probeIsolation */.HC)(signal);
        return name === 'none'
            ? ['note', 'no PID namespace here, so tests could read our keys. Install bubblewrap.']
            : ['ok', name];
    });
    await check('workflow permissions', () => checkWorkflows(git.dir));
    await check('GitHub', () => checkGitHub(git, signal));
    return levels.has('fail') ? 2 : 0;
}
function modelsOf({ mode, reviewers, panel, model, adversary }) {
    if (mode === 'triage')
        return [model];
    const sides = mode === 'converse' ? [model, adversary ?? model] : [];
    return (0,lists/* unique */.Am)([...(0,roster/* seat */.am)(reviewers, panel, model).map((reviewer) => reviewer.model), ...sides]);
}
async function checkModel(name, settings, { credentials, signal }) {
    const model = await (0,backends/* connect */.Ng)(name, credentials, settings.effort);
    await (0,signals/* withDeadline */.NE)(20, signal, async (deadline) => model.verify?.(deadline.signal));
    const state = model.verify
        ? 'the endpoint takes the key, and has the model'
        : 'it is installed, and has a key';
    if ((0,prices/* costOf */.h)(name, models_model/* NO_USAGE */.yJ, settings.prices) !== undefined)
        return ['ok', state];
    return ['note', `${state}. Its price is unknown, so max-cost-usd cannot limit it. Add it to prices.`];
}
async function checkTests(git, commit, settings, signal) {
    const { main } = await (0,discovery/* discoverTests */.L)(git, commit, settings);
    if (!main)
        return ['note', 'none was found, so fixes would be untested. Set test-command.'];
    if (main.command.toLowerCase() === discovery/* NO_TESTS */.q) {
        return ['note', 'test-command is none, so fixes are untested.'];
    }
    const program = /^(?:\w+=\S* +)*([\w./-]+)/.exec(main.command)?.[1] ?? 'sh';
    const env = (0,system_process/* inherited */.J)((name) => name === 'PATH');
    const { code } = await (0,system_process/* launch */.q)({
        argv: ['sh', '-c', 'command -v "$0"', program],
        cwd: git.dir,
        env,
        signal,
        keep: 1,
    });
    const found = `${main.command} (from ${main.source})`;
    return code === 0 ? ['ok', found] : ['note', `${found}, but ${program} is not installed here. Install it.`];
}
async function checkGitHub(git, signal) {
    if (githubToken() === undefined)
        return ['note', 'not checked. --pr and --post need GITHUB_TOKEN.'];
    const { octokit, repo, server } = await connectToGitHub(git, signal);
    try {
        const { data } = await octokit.rest.repos.get(repo);
        if (data.permissions?.push === false) {
            return ['note', `the token can read ${server.repository}, but --post needs write access.`];
        }
        return ['ok', `the token has access to ${server.repository}`];
    }
    catch (error) {
        return ['fail', (0,api/* explainFailure */.SP)(`read ${server.repository}`, 'contents: read', error)];
    }
}

;// CONCATENATED MODULE: ./src/cli/init.ts




const WORKFLOW_PATH = '.github/workflows/pr-debate.yml';
/** The same text as docs/workflows/required-check.yml; a test keeps the two in step. */
const WORKFLOW = `name: Review

on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited]
  issue_comment:
    types: [created]
  merge_group:

permissions: {}

jobs:
  review:
    if: >-
      github.event_name != 'issue_comment' ||
      (github.event.issue.pull_request && startsWith(github.event.comment.body, '/pr-debate'))
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # A push cancels the review of the one before. An outsider's comment gets a group of its own, so that it
    # cannot push a waiting job out of the queue.
    concurrency:
      group: >-
        pr-debate-\${{ github.event.pull_request.number ||
        (contains(fromJSON('["OWNER", "MEMBER", "COLLABORATOR"]'), github.event.comment.author_association) &&
        github.event.issue.number) || github.run_id }}
      cancel-in-progress: \${{ github.event.action == 'synchronize' }}
    permissions:
      contents: write # push fixes, resolve threads
      pull-requests: write # comment
      statuses: write # the required status
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # Install what your tests need here, so that fixes are tested.
      - uses: org/pr-debate@v1
        with:
          anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }}
`;
async function initCommand({ force }) {
    const path = (0,external_node_path_.join)((await (0,change_local/* openLocal */.qE)(process.cwd())).dir, WORKFLOW_PATH);
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true });
    await (0,promises_.writeFile)(path, WORKFLOW, { flag: force ? 'w' : 'wx' }).catch((error) => {
        const exists = error.code === 'EEXIST';
        throw exists ? new errors/* Refusal */.P(`${WORKFLOW_PATH} exists already. Add --force to replace it.`) : error;
    });
    process.stdout.write(`Wrote ${WORKFLOW_PATH}. Next:
1. Add the repository secret ANTHROPIC_API_KEY.
2. Commit the workflow, and open a pull request.
3. Require the status "pr-debate" in the branch's rules.
`);
    return 0;
}

;// CONCATENATED MODULE: ./src/cli/progress.ts


function usesColour(stream) {
    return stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}
/** On a terminal, one line for each reviewer, redrawn in place. Anywhere else, plain lines. */
function progressDisplay(stream) {
    const isLive = stream.isTTY && process.env.TERM !== 'dumb';
    const paint = (code, text) => usesColour(stream) ? `\x1b[${code}m${text}\x1b[0m` : text;
    const rows = new Map();
    let drawn = 0;
    const draw = (above = '') => {
        const erase = '\x1b[F\x1b[2K'.repeat(drawn);
        stream.write(erase + above + [...rows.values()].join(''));
        drawn = rows.size;
    };
    return {
        info: (message) => {
            draw(`${(0,report_escape/* forLog */.Ig)(message)}\n`);
        },
        warn: (message) => {
            draw(`${paint(33, 'warning:')} ${(0,report_escape/* forLog */.Ig)(message)}\n`);
        },
        progress: (reviewer, activity, finished) => {
            // A row that wrapped would throw the redrawing off.
            const text = (0,system_text/* clip */.$Q)((0,report_escape/* forLog */.Ig)(`${reviewer.padEnd(16)} ${(0,system_text/* oneLine */.TN)(activity)}`), isLive ? (stream.columns || 80) - 3 : 200);
            if (isLive)
                rows.set(reviewer, `${finished ? paint(32, '•') : paint(33, '›')} ${text}\n`);
            draw(isLive ? '' : `${text}\n`);
        },
    };
}

// EXTERNAL MODULE: ./src/github/handle.ts + 16 modules
var handle = __webpack_require__(1532);
// EXTERNAL MODULE: ./src/github/pulls.ts
var pulls = __webpack_require__(4487);
// EXTERNAL MODULE: ./src/report/style.ts
var style = __webpack_require__(1791);
// EXTERNAL MODULE: ./src/report/summary.ts + 2 modules
var summary = __webpack_require__(5049);
;// CONCATENATED MODULE: ./src/cli/review.ts













/** Reviews the current branch or a pull request, prints the report, and returns the exit code. */
async function reviewCommand(flags, journal, prepare) {
    let basis = (0,settings_settings/* combine */.kg)([]);
    const work = async () => {
        const fix = flags.fix === true ? 'commit' : (flags.fix ?? 'off');
        const given = flagLayer(flags, flags.post ? { fix } : { fix, dryRun: true });
        const stated = (0,settings_settings/* combine */.kg)([given]);
        basis = { ...basis, mode: stated.mode };
        const git = await (0,change_local/* openLocal */.qE)(process.cwd());
        if (stated.fix !== 'off' && (await (0,change_local/* hasUncommittedWork */.R9)(git))) {
            throw new errors/* Refusal */.P('--fix needs a clean checkout. Commit or stash your uncommitted changes and new files first.');
        }
        if (stated.fix === 'commit' && flags.post) {
            throw new errors/* Refusal */.P('--post would report commits that only you have. Use --fix, push, and then --post.');
        }
        const needsGitHub = flags.pr !== undefined || flags.post === true || stated.mode === 'triage';
        return (needsGitHub ? reviewPull : reviewBranch)(git, flags, given, prepare());
    };
    const outcome = await work().catch((error) => {
        if (!flags.json)
            throw error;
        journal.info(`pr-debate: ${(0,errors/* messageOf */.b)(error)}`);
        return (0,src_result/* failedResult */.Nq)(basis, (0,errors/* messageOf */.b)(error));
    });
    const result = journal.redact({ ...outcome, warnings: journal.warnings });
    const text = flags.json
        ? (0,json/* toJson */.aB)((0,json/* toReport */.cG)(result))
        : (0,summary/* summarise */.f)(result, (0,style/* terminal */.F)(usesColour(process.stdout)));
    process.stdout.write(`${text}\n`);
    return (0,src_result/* hasPassed */.Pc)(result) ? 0 : result.verdict === 'incomplete' ? 2 : 1;
}
async function reviewBranch(git, flags, given, surroundings) {
    const committed = await git.commit('HEAD');
    if (committed === undefined)
        throw new errors/* Refusal */.P('This branch has no commits yet. Make one first.');
    const base = await (0,change_local/* findBase */.lN)(git, flags.base);
    const settings = await (0,settings_settings/* loadSettings */.M5)(git, base.commit, given, await ownFile(flags.configFile));
    if (settings.mode === 'triage')
        return reviewPull(git, flags, given, surroundings);
    const isFixing = settings.fix !== 'off';
    const fork = await (0,change_local/* mergeBase */.wu)(git, base.commit, committed);
    const head = isFixing ? committed : await (0,change_local/* snapshot */.P9)(git, committed);
    const subject = {
        title: (await (0,change_local/* currentBranch */.eR)(git)) ?? 'HEAD',
        description: await git.text(['log', '--reverse', '-20', '--format=%B', `${fork}..${committed}`]),
        baseName: base.name,
        change: await (0,run/* readChange */.p)(git, { mergeBase: fork, head, baseTip: base.commit }, settings),
        deepen: () => Promise.resolve(),
    };
    const workplace = {
        personal: true,
        author: await userOf(git),
        deliver: (commit) => (0,change_local/* fastForward */.AF)(git, committed, commit),
    };
    return (0,run/* run */.e)({ settings, subject, workplace, fixRequested: isFixing }, surroundings);
}
async function reviewPull(git, flags, given, surroundings) {
    const named = (0,settings_settings/* pullNumber */.Xy)(flags.pr, '--pr');
    if (flags.base !== undefined)
        throw new errors/* Refusal */.P('A pull request has its own base. Leave out --base.');
    const github = await connectToGitHub(git, surroundings.signal);
    const number = named ?? (await (0,pulls/* findOpenPull */.zl)(github, (await (0,change_local/* currentBranch */.eR)(git)) ?? 'HEAD'));
    if (number === undefined)
        throw new errors/* Refusal */.P('This branch has no open pull request. Name one with --pr N.');
    const commit = async (from, to) => (await git.commit('HEAD')) === from
        ? (0,change_local/* fastForward */.AF)(git, from, to)
        : "the pull request's head is not checked out";
    const configFile = await ownFile(flags.configFile);
    const local = { author: await userOf(git), commit };
    return (0,handle/* handle */.p)({ ...surroundings, github, given, configFile, workspace: git.dir, local }, { kind: 'pull', number });
}
async function userOf(git) {
    const [name, email] = await Promise.all([
        git.maybe(['config', 'user.name']),
        git.maybe(['config', 'user.email']),
    ]);
    return name && email ? { name, email } : undefined;
}

;// CONCATENATED MODULE: ./src/cli/main.ts















const CANCEL_GRACE_MS = 10_000;
const EXAMPLES = `
Examples:
  pr-debate                         debate this branch, uncommitted work included
  pr-debate review --base develop   the cheapest mode, against another branch
  pr-debate loop --fix              fix, test and commit until a review is clean
  pr-debate converse --adversary codex
  pr-debate --pr 42 --post          review a pull request, and comment on it
  pr-debate backtest --last 20      what would it have said of recent merges?

Keys come from ANTHROPIC_API_KEY, OPENAI_API_KEY, GEMINI_API_KEY and GITHUB_TOKEN.
Exit codes: 0 passed or nothing to review, 1 blocked, 2 error or incomplete.`;
/** Runs the CLI, and returns its exit code. */
async function main() {
    const keys = credentials/* VENDORS */.cL.map((vendor) => process.env[credentials/* VARIABLES */.ut[vendor].apiKey]?.trim());
    const journal = new system_journal/* Journal */.C(progressDisplay(process.stderr), [...keys, githubToken()]);
    const signal = (0,signals/* cancellation */.WN)();
    const surroundings = () => ({
        credentials: (0,credentials/* readCredentials */.L1)((vendor) => credentials/* VARIABLES */.ut[vendor], (name) => process.env[name]),
        journal,
        signal,
    });
    // The reader of a pipe may leave early, as `head` does.
    process.stdout.on('error', () => undefined);
    let code = 0;
    const program = new esm/* Command */.uB('pr-debate')
        .description('Model reviewers read your change, cross-examine each other, and give a verdict.')
        .version(VERSION)
        .exitOverride()
        .enablePositionalOptions()
        .addHelpText('after', EXAMPLES)
        .argument('[mode]', schema/* MODES */.FN.join(', '))
        .option('--base <ref>', 'the branch to compare with (default: the default branch)')
        .option('--pr <number>', 'review this pull request, not the current branch')
        .option('--post', 'write the comments and the status to the pull request')
        .option('--fix [how]', 'commit tested fixes to the current branch; "--fix suggest" only prints them')
        .option('--json', 'print the report as JSON');
    withSettingFlags(program).action(async (mode, flags) => {
        // `--fix loop` names the mode, not a way of fixing.
        const swallowed = schema/* MODES */.FN.find((name) => name === flags.fix);
        const meant = { ...flags, mode: mode ?? swallowed ?? flags.mode, fix: swallowed ? true : flags.fix };
        code = await reviewCommand(meant, journal, surroundings);
    });
    const doctor = program
        .command('doctor')
        .description('check settings, keys, models, permissions and the test command')
        .option('--base <ref>', 'the base branch (default: the default branch)');
    withSettingFlags(doctor).action(async (flags) => {
        code = await doctorCommand(flags, surroundings());
    });
    program
        .command('init')
        .description('write the workflow')
        .option('--force', 'replace an existing one')
        .action(async (flags) => {
        code = await initCommand(flags);
    });
    const backtest = program
        .command('backtest')
        .description('replay merged changes or labelled cases; --max-cost-usd is the total budget')
        .option('--last <n>', 'replay the last n changes of the base branch')
        .option('--base <ref>', 'the branch whose history is replayed (default: the default branch)')
        .option('--cases <file>', 'replay labelled cases from a JSON file')
        .option('--clones <folder>', "where the cases' repositories are (default: this repository)")
        .option('--against <settings>', 'a second set-up: a settings file, or YAML such as "reviewers: white"')
        .option('--out <file>', 'append each result to this file as it arrives, as JSON lines')
        .option('--json', 'print the totals and results as JSON');
    withSettingFlags(backtest).action(async (flags) => {
        code = await backtestCommand(flags, surroundings());
    });
    try {
        await (0,signals/* unlessAborted */.Wh)(program.parseAsync(), signal, CANCEL_GRACE_MS);
        return signal.aborted ? 2 : code;
    }
    catch (error) {
        if (error instanceof esm/* CommanderError */.b7)
            return error.exitCode === 0 ? 0 : 2;
        process.stderr.write(`pr-debate: ${(0,report_escape/* forLog */.Ig)(journal.redact((0,errors/* messageOf */.b)(error)))}\n`);
        return 2;
    }
}


/***/ })

};
